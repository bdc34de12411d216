"""The regularized incomplete gamma functions P(a, x) and Q(a, x) = 1 - P(a, x).

The usual series and continued fraction need more terms the larger `a` is. A quadrature does not.
"""

from __future__ import annotations

from math import factorial, inf, nan, pi

from numpy.polynomial.legendre import leggauss

from legalize_fix.tensor.core import Operand, Tensor, constant, where
from legalize_fix.tensor.elementary import exp, log, minimum, sqrt
from legalize_fix.tensor.lib.approximation import horner, singles
from legalize_fix.tensor.lib.special.gamma import STIRLING_FROM, log_factorial, stirling_error
from legalize_fix.tensor.lib.transcendental import expm1, log1p
from legalize_fix.tensor.op import note
from legalize_fix.tensor.reductions import sum

_NODES = 20
_SERIES_TERMS = 10
_NEGLIGIBLE = 17  # the integrand is cut off where it has fallen to exp(-17)


def incomplete_gamma(shape: Operand, limit: Operand) -> tuple[Tensor, Tensor]:
    """P and Q. The smaller of the two is computed directly, so both keep their relative accuracy."""
    a, x = singles(shape, limit)
    leading = a * log(x) - log_factorial(a)
    rest = exp(leading) * a * _alternating_series(a, x)
    near = exp(leading) + rest, -expm1(leading) - rest

    tail = where((a == inf) ^ (x == inf), 0, _density(a, x, leading) * _tail_integral(a, x))
    far = where(x < a, tail, 1 - tail), where(x < a, 1 - tail, tail)

    lower, upper = (where((a >= 0) & (x >= 0), where((x < 1) & (a < inf), *pair), nan) for pair in zip(near, far))
    return lower, upper


def _alternating_series(a: Tensor, x: Tensor) -> Tensor:
    """The sum of (-x)^n / (n! (a + n)) from n = 1, for x below 1 (DLMF 8.7.1)."""
    terms: list[Tensor] = [(-1) ** n / factorial(n) / (a + n) for n in range(1, _SERIES_TERMS + 1)]
    total = terms.pop()
    while terms:
        total = total * x + terms.pop()
    return total * x


def _density(a: Tensor, x: Tensor, leading: Tensor) -> Tensor:
    """x^a exp(-x) / gamma(a). For a large `a`, Stirling's formula cancels the huge terms on paper."""
    log_ratio = where(2 * x > a, log1p((x - a) / a), log(x / a))
    large = sqrt(a * (0.5 / pi)) * exp(-a * _exp_above_tangent(log_ratio) - stirling_error(a))
    return where(a < STIRLING_FROM, a * exp(leading - x), large)


def _tail_integral(a: Tensor, x: Tensor) -> Tensor:
    """The integral from x away from `a`, over the density at x. With t = x exp(v), its integrand falls from 1."""
    gap, cut = abs(x - a), _NEGLIGIBLE
    # Bounds on where the cut is reached, from exp(v) - 1 - v >= v^2 / 2 upwards and v^2 / (2 - v) downwards.
    up = 2 * cut / (gap + sqrt(gap * gap + 2 * cut * x))
    up = minimum(up, log1p(up + cut / x))
    slope = 2 * gap - cut
    end = where(x < a, -4 * cut / (slope + sqrt(slope * slope + 8 * cut * a)), up)

    note(f"Each element is a sum over {_NODES} points, which takes {_NODES} times the memory unless it is fused.")
    nodes, weights = leggauss(_NODES)
    v = end[..., None] * constant((nodes + 1) / 2, x.dtype)
    integrand = exp(-gap[..., None] * abs(v) - x[..., None] * _exp_above_tangent(v))
    return abs(end) * sum(integrand * constant(weights / 2, x.dtype), [-1])


def _exp_above_tangent(v: Tensor) -> Tensor:
    """exp(v) - 1 - v."""
    return where(abs(v) < 0.5, v * v * horner(v, [1 / factorial(n) for n in range(2, 9)]), exp(v) - 1 - v)
