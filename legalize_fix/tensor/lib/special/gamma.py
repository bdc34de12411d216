"""The logarithm of the gamma function, its derivatives, and Hurwitz's zeta function."""

from __future__ import annotations

from math import factorial, inf, nan, pi
from math import log as ln

from legalize_fix.tensor.core import Operand, Tensor, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import ceil, exp, floor, log, minimum
from legalize_fix.tensor.lib.approximation import horner, singles
from legalize_fix.tensor.lib.special import fits
from legalize_fix.tensor.lib.transcendental import is_odd, power
from legalize_fix.tensor.lib.trigonometry import cot_pi, sin_pi

STIRLING_FROM = 7
_BERNOULLI = {2: 1 / 6, 4: -1 / 30, 6: 1 / 42, 8: -1 / 30}
_SHIFT = 5  # terms that are added one by one, before an asymptotic series takes over
_LARGEST_FACTORIAL = 34  # in f32


def stirling_error(x: Tensor) -> Tensor:
    """What Stirling's formula lacks of lgamma(x)."""
    return horner(1 / (x * x), [1 / 12, -1 / 360, 1 / 1260]) / x


def log_factorial(n: Tensor) -> Tensor:
    """lgamma(n + 1), from n = -1/2 on. The zeros at 0 and 1 are exact factors."""
    x = n + 1
    stirling = (n + 0.5) * (log(x) - 1) + (ln(2 * pi) - 1) / 2 + stirling_error(x)
    return where(n < STIRLING_FROM, n * (n - 1) * fits.LOG_GAMMA(log(x)), stirling)


def lgamma(x: Tensor) -> Tensor:
    [x] = singles(x)
    direct = log_factorial(where(x < 0.5, -x, x - 1))
    is_pole = (x <= 0) & (x == floor(x))
    return where(is_pole, inf, where(x < 0.5, ln(pi) - log(abs(sin_pi(x))) - direct, direct))


def digamma(x: Tensor) -> Tensor:
    [x] = singles(x)
    start = where(x < 0, 1 - x, x)
    far = start + _SHIFT
    total = log(far) - 0.5 / far - horner(1 / (far * far), [0, *(b / k for k, b in _BERNOULLI.items())])
    for k in reversed(range(_SHIFT)):
        total = total - 1 / (start + k if k else start)
    return where(x < 0, where(x == floor(x), nan, total - pi * cot_pi(x)), total)


def polygamma(order: int, x: Tensor) -> Tensor:
    require(0 <= order <= _LARGEST_FACTORIAL, f"the order {order} is not between 0 and {_LARGEST_FACTORIAL}")
    if order == 0:
        return digamma(x)
    [x] = singles(x)
    return (1.0 if order % 2 else -1.0) * factorial(order) * _hurwitz(order + 1, x)


def zeta(exponent: Operand, offset: Operand) -> Tensor:
    s, q = singles(exponent, offset)
    total = _hurwitz(minimum(s, 1e30), q)  # an infinite exponent times log(1) would be NaN
    is_complex = (q < 0) & (q != floor(q)) & (s != floor(s))
    return where(s == 1, inf, where((s < 1) | is_complex, nan, total))


def _hurwitz(s: Tensor | int, q: Tensor) -> Tensor:
    """However many terms have a negative base, they are the difference of two series with positive ones."""
    upwards = _series(s, where(q < 0, q - floor(q), q))
    sign = (-1) ** s if isinstance(s, int) else where(is_odd(s), -1.0, 1.0)
    both_ways = upwards + sign * _series(s, ceil(q) - q) - sign * _series(s, 1 - q)
    return where(q > 0, upwards, where(q == floor(q), inf, both_ways))


def _series(s: Tensor | int, q: Tensor) -> Tensor:
    """The sum of (q + k)^-s over all k, for a positive q, by the Euler-Maclaurin formula."""

    def decayed(base: Tensor, exponent: Tensor | int) -> Tensor:
        return power(base, -exponent) if isinstance(exponent, int) else exp(-exponent * log(base))

    far = q + _SHIFT
    total = decayed(far, s - 1) / (s - 1) + 0.5 * decayed(far, s)
    derivative = decayed(far, s) * s / far
    for k, bernoulli in _BERNOULLI.items():
        total = total + bernoulli / factorial(k) * derivative
        derivative = derivative * (s + (k - 1)) * (s + k) / (far * far)
    for k in reversed(range(_SHIFT)):
        total = total + decayed(q + k, s)
    return total
