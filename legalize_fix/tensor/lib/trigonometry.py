"""Circular and hyperbolic functions and their inverses, accurate in f32 and in f64."""

from __future__ import annotations

from math import log as ln
from math import pi

from legalize_fix.tensor.core import Tensor, where
from legalize_fix.tensor.elementary import exp, log, rint, sin, sqrt
from legalize_fix.tensor.lib.transcendental import atan2, copysign, expm1, is_odd, log1p
from legalize_fix.tensor.precision import as_floats

_DWARFS_ONE = 1e9  # adding 1 to its square changes nothing, even in f64


@as_floats
def asin(x: Tensor) -> Tensor:
    return atan2(x, sqrt((1 - x) * (1 + x)))


@as_floats
def acos(x: Tensor) -> Tensor:
    return atan2(sqrt((1 - x) * (1 + x)), x)


@as_floats
def sinh(x: Tensor) -> Tensor:
    grown = expm1(abs(x))
    return copysign(where(grown < _DWARFS_ONE, 0.5 * (grown + grown / (grown + 1)), _half_exp(abs(x))), x)


@as_floats
def cosh(x: Tensor) -> Tensor:
    half = _half_exp(abs(x))
    return half + 0.25 / half


def _half_exp(x: Tensor) -> Tensor:
    """exp(x) / 2, which is finite a little longer than exp(x) is."""
    root = exp(0.5 * x)
    return 0.5 * root * root


@as_floats
def asinh(x: Tensor) -> Tensor:
    size = abs(x)
    moderate = log1p(size + x * x / (1 + sqrt(1 + x * x)))
    return copysign(where(size < _DWARFS_ONE, moderate, log(size) + ln(2)), x)


@as_floats
def acosh(x: Tensor) -> Tensor:
    return where(x < _DWARFS_ONE, log1p(x - 1 + sqrt(x - 1) * sqrt(x + 1)), log(x) + ln(2))


@as_floats
def atanh(x: Tensor) -> Tensor:
    return copysign(0.5 * log1p(2 * abs(x) / (1 - abs(x))), x)


def sin_pi(x: Tensor) -> Tensor:
    """sin(pi x). The period is removed before pi is rounded in, so every integer gives exactly 0."""
    nearest = rint(x)
    size = sin(pi * abs(x - nearest))
    return where((x < nearest) ^ is_odd(nearest), -size, size)


def cot_pi(x: Tensor) -> Tensor:
    offset = x - rint(x)
    size = sin(pi * (0.5 - abs(offset))) / sin(pi * abs(offset))
    return where(offset < 0, -size, size)
