"""The error function's relatives, and the normal distribution."""

from __future__ import annotations

from math import sqrt as root

from legalize_fix.tensor.core import Tensor, where
from legalize_fix.tensor.elementary import exp, floor, log, minimum, sqrt
from legalize_fix.tensor.lib.approximation import singles
from legalize_fix.tensor.lib.special import fits
from legalize_fix.tensor.lib.transcendental import log1p


def erfc(x: Tensor) -> Tensor:
    [x] = singles(x)
    tail = _scaled_tail(abs(x)) * _exp_of_square(x, -1)
    return where(x < 0, 2 - tail, tail)


def erfcx(x: Tensor) -> Tensor:
    [x] = singles(x)
    tail = _scaled_tail(abs(x))
    return where(x < 0, 2 * _exp_of_square(x, 1) - tail, tail)


def ndtr(x: Tensor) -> Tensor:
    [x] = singles(x)
    tail = _scaled_normal_tail(x) * _exp_of_square(x, -0.5)
    return where(x < 0, tail, 1 - tail)


def log_ndtr(x: Tensor) -> Tensor:
    [x] = singles(x)
    scaled = _scaled_normal_tail(x)
    return where(x < 0, log(scaled) - 0.5 * x * x, log1p(-scaled * _exp_of_square(x, -0.5)))


def erfinv(x: Tensor) -> Tensor:
    [x] = singles(x)
    return x * _erfinv_ratio((1 - x) * (1 + x))


def ndtri(p: Tensor) -> Tensor:
    [p] = singles(p)
    return root(2) * (2 * p - 1) * _erfinv_ratio(4 * p * (1 - p))


def _scaled_tail(x: Tensor) -> Tensor:
    """erfcx, from 0 to infinity."""
    return fits.ERFCX(2 / (x + 2)) / (x + 0.5)


def _scaled_normal_tail(x: Tensor) -> Tensor:
    return 0.5 * _scaled_tail(abs(x) * root(0.5))


def _exp_of_square(x: Tensor, factor: float) -> Tensor:
    """exp(factor x^2). The exponential would magnify the rounding of x^2, so most of that is squared exactly."""
    x = minimum(abs(x), 32)
    coarse = floor(x * 64) * (1 / 64)
    return exp(factor * coarse * coarse) * exp(factor * (x - coarse) * (x + coarse))


def _erfinv_ratio(gap: Tensor) -> Tensor:
    """erfinv(x) / x, from gap = 1 - x^2. The variable is that of Giles, "Approximating the erfinv function"."""
    w = -log(gap)
    return where(w < 5, fits.ERFINV_CENTER(w), sqrt(w) * fits.ERFINV_TAIL(1 / sqrt(w)))
