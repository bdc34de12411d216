"""Bessel functions of order 0 and 1, and Airy's Ai. The forms are those of DLMF chapters 9 and 10."""

from __future__ import annotations

from math import inf, nan, pi
from typing import Literal

from legalize_fix.tensor.core import Tensor, where
from legalize_fix.tensor.elementary import cos, exp, log, rsqrt, sin, sqrt
from legalize_fix.tensor.lib.approximation import singles
from legalize_fix.tensor.lib.special import fits

Order = Literal[0, 1]

_WAVES_FROM = 4


def bessel_j(order: Order, x: Tensor) -> Tensor:
    [x] = singles(x)
    size = abs(x)
    a, b = _amplitudes(order, size)
    value = where(size < _WAVES_FROM, _j_near_zero(order, size), a * cos(size) + b * sin(size))
    return where(x < 0, -value, value) if order else value


def bessel_y(order: Order, x: Tensor) -> Tensor:
    [x] = singles(x)
    a, b = _amplitudes(order, x)
    logarithmic = 2 / pi * log(x) * _j_near_zero(order, x)
    near = logarithmic + (x * fits.Y1_NEAR(x * x) - 2 / pi / x if order else fits.Y0_NEAR(x * x))
    return where(x == 0, -inf, where(x < _WAVES_FROM, near, a * sin(x) - b * cos(x)))


def _j_near_zero(order: Order, x: Tensor) -> Tensor:
    return x * fits.J1_NEAR(x * x) if order else fits.J0_NEAR(x * x)


def _amplitudes(order: Order, x: Tensor) -> tuple[Tensor, Tensor]:
    """Those of cos(x) and sin(x) in J. A phase added to a large x would be rounded away."""
    a, b = (fits.J1_COS, fits.J1_SIN) if order else (fits.J0_COS, fits.J0_SIN)
    return a(1 / x) * rsqrt(x), b(1 / x) * rsqrt(x)


def scaled_bessel_i(order: Order, x: Tensor) -> Tensor:
    """I(x) exp(-|x|)."""
    [x] = singles(x)
    u = 4 / (abs(x) + 4)
    if order == 0:
        return fits.I0_SCALED(u) * sqrt(u)
    value = fits.I1_SCALED(u) * sqrt(u) * where(u < 0.5, 1 - u, 0.25 * abs(x) * u)
    return where(x < 0, -value, value)


def bessel_i(order: Order, x: Tensor) -> Tensor:
    [x] = singles(x)
    return scaled_bessel_i(order, x) * exp(abs(x))


def scaled_bessel_k(order: Order, x: Tensor) -> Tensor:
    """K(x) exp(x)."""
    [x] = singles(x)
    return where(x < 1, _k_near_zero(order, x) * exp(x), _scaled_k_far(order, x))


def bessel_k(order: Order, x: Tensor) -> Tensor:
    [x] = singles(x)
    return where(x < 1, _k_near_zero(order, x), _scaled_k_far(order, x) * exp(-x))


def _k_near_zero(order: Order, x: Tensor) -> Tensor:
    if order == 0:
        return fits.K0_NEAR(x * x) - log(x) * fits.I0_NEAR(x * x)
    return where(x == 0, inf, 1 / x + x * (fits.K1_NEAR(x * x) + log(x) * fits.I1_NEAR(x * x)))


def _scaled_k_far(order: Order, x: Tensor) -> Tensor:
    return (fits.K1_FAR if order else fits.K0_FAR)(rsqrt(x)) * rsqrt(x)


def airy_ai(x: Tensor) -> Tensor:
    """NaN at both infinities, as in PyTorch and SciPy."""
    [x] = singles(x)
    root = sqrt(abs(x))
    z = 2 / 3 * abs(x) * root
    wave = fits.AIRY_COS(1 / z) * cos(z) + fits.AIRY_SIN(1 / z) * sin(z)
    far = where(x < 0, wave, fits.AIRY_DECAY(1 / z) * exp(-z)) * rsqrt(root)
    return where(x == inf, nan, where(abs(x) < 2, fits.AIRY_CENTER(x), far))
