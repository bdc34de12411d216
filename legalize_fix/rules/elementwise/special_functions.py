"""Special functions, which few targets have. Each becomes a formula of a fixed length."""

from __future__ import annotations

from functools import partial
from math import log as ln
from math import nan, pi

import numpy as np

from legalize_fix.rules import Step, rule
from legalize_fix.rules.elementwise.formula_tables import formulas
from legalize_fix.rules.spellings import calls, names
from legalize_fix.tensor import Op, Tensor, as_floats, constant, erf, require, sum, where
from legalize_fix.tensor.emitters.base import afford
from legalize_fix.tensor.lib.approximation import floats
from legalize_fix.tensor.lib.broadcasting import broadcasting
from legalize_fix.tensor.lib.special import bessel, error, gamma, orthogonal
from legalize_fix.tensor.lib.special.incomplete_gamma import incomplete_gamma

_ERROR = formulas({
    "aten.erfc aten.special_erfc prims.erfc chlo.erfc math.erfc": error.erfc,
    "aten.special_erfcx prims.erfcx": error.erfcx,
    "aten.erfinv aten.special_erfinv prims.erf_inv chlo.erf_inv": error.erfinv,
    "aten.special_ndtr": error.ndtr,
    "aten.special_log_ndtr": error.log_ndtr,
    "aten.special_ndtri prims.ndtri": error.ndtri,
})  # fmt: skip


@rule(*_ERROR)
def error_function(op: Op, x: Tensor) -> Tensor:
    """Evaluate erfc, erfinv and the normal distribution's functions with fitted polynomials.

    The tails keep their relative accuracy, which 1 - erf(x) would lose. The fits are as accurate as f32, so
    f64 is declined.
    """
    return _ERROR[op.name](x)


@rule("stablehlo.custom_call", when=calls(r"mhlo\.erf", "`mhlo.erf`"), step=Step.RESPELL)
@as_floats
def erf_custom_call(x: Tensor, **_how_to_call: object) -> Tensor:
    """Spell the call as `chlo.erf`. StableHLO has no erf, so XLA exports its own op as a custom call."""
    return erf(x)


@rule("torch.aten.lgamma", "torch.aten.special_gammaln", "torch.prims.lgamma", "chlo.lgamma")
def log_gamma(x: Tensor) -> Tensor:
    """A fitted polynomial up to 8, Stirling's series above, and reflection below 1/2. f64 is declined."""
    return gamma.lgamma(x)


@rule("torch.aten.mvlgamma", "torch.aten.special_multigammaln")
@as_floats
def multivariate_log_gamma(x: Tensor, dimension: int) -> Tensor:
    """Add up lgamma(x - j / 2) for each j below the dimension. f64 is declined."""
    require(dimension >= 1, f"the dimension is {dimension}, and must be at least 1")
    afford(constant_bytes=dimension * x.dtype.bits // 8)
    halves = constant(np.arange(dimension) / 2, x.dtype)
    return sum(gamma.lgamma(x[..., None] - halves), [-1]) + dimension * (dimension - 1) / 4 * ln(pi)


@rule(*names("aten.digamma aten.special_digamma aten.special_psi prims.digamma chlo.digamma"))
def digamma(op: Op, x: Tensor) -> Tensor:
    """Step upwards until the asymptotic series holds, after reflecting a negative operand. f64 is declined.

    At zero, PyTorch gives an infinity and CHLO gives NaN.
    """
    return where(x == 0, nan, gamma.digamma(x)) if op.name == "chlo.digamma" else gamma.digamma(x)


@rule("torch.aten.polygamma", "torch.aten.special_polygamma")
def polygamma(order: int, x: Tensor) -> Tensor:
    """Scale Hurwitz's zeta function by the order's factorial.

    f64 is declined, and so is an order above 34, whose factorial is no f32. The poles are infinite, also where
    PyTorch's rounding of pi leaves them finite.
    """
    return gamma.polygamma(order, x)


@rule(*names("aten.special_zeta aten.special_zeta.self_scalar aten.special_zeta.other_scalar prims.zeta"))
@broadcasting
def hurwitz_zeta(exponent: Tensor | float, offset: Tensor | float) -> Tensor:
    """Add five terms, and the rest by the Euler-Maclaurin formula. f64 is declined.

    An infinite operand gives the limit, also where PyTorch's series ends in NaN.
    """
    return gamma.zeta(exponent, offset)


_UPPER_GAMMAS = names("aten.igammac aten.special_gammaincc prims.igammac")


@rule(*names("aten.igamma aten.special_gammainc prims.igamma"), *_UPPER_GAMMAS)
@broadcasting
def regularized_gamma(op: Op, shape: Tensor | float, x: Tensor | float) -> Tensor:
    """Evaluate the incomplete gamma function by a short series below x = 1, and by quadrature above.

    The quadrature has 20 points for each element, however large the operands are. f64 is declined.
    """
    lower, upper = incomplete_gamma(shape, x)
    return upper if op.name in _UPPER_GAMMAS else lower


_BESSEL = formulas({
    "aten.special_bessel_j0 prims.bessel_j0": partial(bessel.bessel_j, 0),
    "aten.special_bessel_j1 prims.bessel_j1": partial(bessel.bessel_j, 1),
    "aten.special_bessel_y0": partial(bessel.bessel_y, 0),
    "aten.special_bessel_y1": partial(bessel.bessel_y, 1),
    "aten.i0 aten.special_i0 aten.special_modified_bessel_i0 prims.bessel_i0": partial(bessel.bessel_i, 0),
    "aten.special_i1 aten.special_modified_bessel_i1 prims.bessel_i1": partial(bessel.bessel_i, 1),
    "aten.special_i0e prims.bessel_i0e": partial(bessel.scaled_bessel_i, 0),
    "aten.special_i1e prims.bessel_i1e chlo.bessel_i1e": partial(bessel.scaled_bessel_i, 1),
    "aten.special_modified_bessel_k0": partial(bessel.bessel_k, 0),
    "aten.special_modified_bessel_k1": partial(bessel.bessel_k, 1),
    "aten.special_scaled_modified_bessel_k0": partial(bessel.scaled_bessel_k, 0),
    "aten.special_scaled_modified_bessel_k1": partial(bessel.scaled_bessel_k, 1),
    "aten.special_airy_ai": bessel.airy_ai,
})  # fmt: skip


@rule(*_BESSEL)
def bessel_function(op: Op, x: Tensor) -> Tensor:
    """Evaluate a Bessel or Airy function with fitted polynomials: one near zero, and an asymptotic form beyond.

    The fits are as accurate as f32, so f64 is declined. Far from zero, those that oscillate are only as
    accurate as the target's sine.
    """
    return _BESSEL[op.name](x)


def _overloads(polynomial: str) -> str:
    return " ".join(polynomial + overload for overload in ("", ".x_scalar", ".n_scalar"))


def _shifted_chebyshev(kind: orthogonal.Kind, x: Tensor | float, degree: Tensor | float) -> Tensor:
    return orthogonal.chebyshev(kind, 2 * floats(x, degree)[0] - 1, degree)


_CHEBYSHEV = formulas({
    _overloads("aten.special_chebyshev_polynomial_t"): partial(orthogonal.chebyshev, "t"),
    _overloads("aten.special_chebyshev_polynomial_u"): partial(orthogonal.chebyshev, "u"),
    _overloads("aten.special_chebyshev_polynomial_v"): partial(orthogonal.chebyshev, "v"),
    _overloads("aten.special_chebyshev_polynomial_w"): partial(orthogonal.chebyshev, "w"),
    _overloads("aten.special_shifted_chebyshev_polynomial_t"): partial(_shifted_chebyshev, "t"),
    _overloads("aten.special_shifted_chebyshev_polynomial_u"): partial(_shifted_chebyshev, "u"),
    _overloads("aten.special_shifted_chebyshev_polynomial_v"): partial(_shifted_chebyshev, "v"),
    _overloads("aten.special_shifted_chebyshev_polynomial_w"): partial(_shifted_chebyshev, "w"),
})  # fmt: skip


@rule(*_CHEBYSHEV)
@broadcasting
def chebyshev_polynomial(op: Op, x: Tensor | float, degree: Tensor | float) -> Tensor:
    """Use the trigonometric closed form, which holds for any degree. A small constant degree is spelled out.

    A value too large for the type is infinite, where PyTorch's recurrence may go on to NaN.
    """
    return _CHEBYSHEV[op.name](x, degree)


_RECURRENT = formulas({
    _overloads("aten.special_hermite_polynomial_h"): partial(orthogonal.hermite, 2),
    _overloads("aten.special_hermite_polynomial_he"): partial(orthogonal.hermite, 1),
    _overloads("aten.special_laguerre_polynomial_l"): orthogonal.laguerre,
    _overloads("aten.special_legendre_polynomial_p"): orthogonal.legendre,
})  # fmt: skip


@rule(*_RECURRENT)
@broadcasting
def polynomial_recurrence(op: Op, x: Tensor | float, degree: Tensor | float) -> Tensor:
    """Run the three-term recurrence of the Hermite, Laguerre or Legendre polynomials up to the highest degree.

    Hermite polynomials overflow f32 within 62 steps, so any target can take a degree that is known only at
    run time. For the other two such a degree needs a loop op, and is declined on a target without one.
    """
    return _RECURRENT[op.name](x, degree)
