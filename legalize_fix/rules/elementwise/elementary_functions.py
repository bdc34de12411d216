"""Powers, logarithms and trigonometry, for targets that lack them or lose their accuracy at the edges."""

from __future__ import annotations

from math import inf, pi
from math import log as ln

from legalize_fix.rules import rule
from legalize_fix.rules.elementwise.formula_tables import formulas
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Op,
    Tensor,
    as_floats,
    clip,
    cos,
    exp,
    f64,
    isfinite,
    isinf,
    isnan,
    log,
    require,
    result_type,
    rint,
    rsqrt,
    sin,
    sqrt,
    where,
)
from legalize_fix.tensor.lib import transcendental, trigonometry
from legalize_fix.tensor.lib.activations import probability_bounds
from legalize_fix.tensor.lib.approximation import floats
from legalize_fix.tensor.lib.broadcasting import broadcasting
from legalize_fix.tensor.lib.floating_point import frexp, ldexp
from legalize_fix.tensor.lib.transcendental import atan2, copysign, expm1, log1p, logaddexp

_TRIGONOMETRIC = formulas({
    "aten.tan prims.tan onnx.Tan stablehlo.tan chlo.tan math.tan": lambda x: sin(x) / cos(x),
    "aten.asin aten.arcsin prims.asin onnx.Asin chlo.asin math.asin": trigonometry.asin,
    "aten.acos aten.arccos prims.acos onnx.Acos chlo.acos math.acos": trigonometry.acos,
    "aten.atan aten.arctan prims.atan onnx.Atan chlo.atan math.atan": lambda x: atan2(x, 1),
})  # fmt: skip


@rule(*_TRIGONOMETRIC)
@as_floats
def trigonometric(op: Op, x: Tensor) -> Tensor:
    """Write the tangent as a quotient, and the inverse functions through the arctangent's series."""
    return _TRIGONOMETRIC[op.name](x)


@rule("torch.aten.atan2", "torch.aten.arctan2", "torch.prims.atan2", "stablehlo.atan2", "math.atan2")
@broadcasting
def two_argument_arctangent(y: Tensor | float, x: Tensor | float) -> Tensor:
    """Sum the arctangent's series in the first octant, and mirror. Zeros and infinities give what C's do."""
    return atan2(y, x)


_HYPERBOLIC = formulas({
    "aten.sinh prims.sinh onnx.Sinh chlo.sinh math.sinh": trigonometry.sinh,
    "aten.cosh prims.cosh onnx.Cosh chlo.cosh math.cosh": trigonometry.cosh,
    "aten.asinh aten.arcsinh prims.asinh onnx.Asinh chlo.asinh math.asinh": trigonometry.asinh,
    "aten.acosh aten.arccosh prims.acosh onnx.Acosh chlo.acosh math.acosh": trigonometry.acosh,
    "aten.atanh aten.arctanh prims.atanh onnx.Atanh chlo.atanh math.atanh": trigonometry.atanh,
})  # fmt: skip


@rule(*_HYPERBOLIC)
def hyperbolic(op: Op, x: Tensor) -> Tensor:
    """Use exponentials and logarithms, in forms that neither cancel near zero nor overflow early."""
    return _HYPERBOLIC[op.name](x)


def _exp2(x: Tensor) -> Tensor:
    whole = rint(clip(x, -2000, 2000))
    return ldexp(exp((x - whole) * ln(2)), whole)


def _log2(x: Tensor) -> Tensor:
    mantissa, exponent = frexp(x)
    return where(exponent > 0, exponent - 1 + log(2 * mantissa) / ln(2), exponent + log(mantissa) / ln(2))


_EXPONENTIAL = formulas({
    "aten.expm1 aten.special_expm1 prims.expm1 onnx.Expm1 stablehlo.exponential_minus_one math.expm1": expm1,
    "aten.log1p aten.special_log1p prims.log1p onnx.Log1p stablehlo.log_plus_one math.log1p": log1p,
    "aten.exp2 aten.special_exp2 prims.exp2 math.exp2": _exp2,
    "aten.log2 prims.log2 math.log2": _log2,
    "aten.log10 prims.log10 math.log10": lambda x: log(x) / ln(10),
})  # fmt: skip


@rule(*_EXPONENTIAL)
@as_floats
def exponential_or_logarithm(op: Op, x: Tensor) -> Tensor:
    """Use the natural exponential and logarithm.

    `expm1` and `log1p` stay accurate for tiny operands, and `exp2` and `log2` are exact at powers of two.
    """
    return _EXPONENTIAL[op.name](x)


@rule("torch.aten.logaddexp", "torch.aten.logaddexp2")
@as_floats
@broadcasting
def add_in_log_space(op: Op, x: Tensor, y: Tensor) -> Tensor:
    """Factor out the larger exponential, so that nothing overflows."""
    return logaddexp(x * ln(2), y * ln(2)) / ln(2) if op.name.endswith("2") else logaddexp(x, y)


_FLOAT_POWERS = names("aten.float_power.Tensor_Tensor aten.float_power.Tensor_Scalar aten.float_power.Scalar")
_POWERS = names("aten.pow.Tensor_Tensor aten.pow.Tensor_Scalar aten.pow.Scalar prims.pow stablehlo.power math.powf")


@rule(*_POWERS, *_FLOAT_POWERS, "onnx.Pow")
@broadcasting
def signed_power(op: Op, base: Tensor | float, exponent: Tensor | float) -> Tensor:
    """Raise the magnitude, and work out the sign apart. Integers and small whole powers are multiplied out.

    Some back ends compute exp(y log x), which is NaN for every negative base and for 0 to the power 0.
    """
    if op.name in _FLOAT_POWERS:
        base, exponent = (x.to(f64) if isinstance(x, Tensor) else x for x in (base, exponent))
    if op.name == "onnx.Pow":
        dtypes = [result_type(x) for x in (base, exponent)]
        require(dtypes[0].is_float or dtypes[1].is_integer, "truncating a float power to an integer could be 1 off")
        if isinstance(exponent, Tensor) and not exponent.ndim and (number := exponent.constant) is not None:
            exponent = int(number) if float(number).is_integer() and dtypes[0].is_float else exponent
    if isinstance(base, Tensor) and isinstance(exponent, float) and abs(exponent) == 0.5:
        return (sqrt if exponent > 0 else rsqrt)(*floats(base))  # as PyTorch does, which differs at minus infinity
    return transcendental.power(base, exponent)


@rule("torch.prims.cbrt", "stablehlo.cbrt", "math.cbrt")
@as_floats
def cube_root(x: Tensor) -> Tensor:
    """Estimate the root through the logarithm, and refine it with one step of Newton's method."""
    guess = exp(log(abs(x)) / 3)
    refined = guess + (abs(x) / (guess * guess) - guess) / 3
    return where(isfinite(x) & (x != 0), copysign(refined, x), x)


@rule("torch.aten.hypot", "torch.prims.hypot")
@broadcasting
def hypot(x: Tensor | float, y: Tensor | float) -> Tensor:
    """Scale by the larger magnitude, so that the squares cannot overflow.

    A dynamic size that may be 1 is broadcast by a gather, which on the CPU takes about 5 times as long.
    """
    return transcendental.hypot(x, y)


@rule(*names("aten.sinc aten.special_sinc aten.special_spherical_bessel_j0 prims.spherical_bessel_j0"))
@as_floats
def cardinal_sine(op: Op, x: Tensor) -> Tensor:
    """Divide the sine by its angle, and give 1 at zero. The angle is pi x for `sinc`, and x for Bessel's j0."""
    size = abs(x)
    if op.name.endswith("sinc"):
        return where(x == 0, 1, trigonometry.sin_pi(size) / (pi * size))
    return where(x == 0, 1, where(isinf(x), 0, sin(size) / size))


_TIMES_LOG1P = names("aten.special_xlog1py aten.special_xlog1py.self_scalar aten.special_xlog1py.other_scalar")


@rule(
    *names("aten.xlogy.Tensor aten.xlogy.Scalar_Self aten.xlogy.Scalar_Other"),
    *names("aten.special_xlogy aten.special_xlogy.self_scalar aten.special_xlogy.other_scalar"),
    *_TIMES_LOG1P,
)
@broadcasting
def weighted_logarithm(op: Op, weight: Tensor | float, operand: Tensor | float) -> Tensor:
    """Multiply by the logarithm. A weight of zero gives zero, unless the other operand is NaN."""
    x, y = floats(weight, operand)
    return where((x == 0) & ~isnan(y), 0, x * (log1p(y) if op.name in _TIMES_LOG1P else log(y)))


@rule("torch.aten.special_entr")
@as_floats
def entropy(x: Tensor) -> Tensor:
    """Compute -x log x, which is 0 at zero and minus infinity below."""
    return where(x < 0, -inf, where(x == 0, 0, -x * log(x)))


@rule("torch.aten.logit", "torch.aten.special_logit")
@as_floats
def logit(op: Op, x: Tensor, eps: float | None = None) -> Tensor:
    """Take the logarithm of the odds, after keeping the probability `eps` away from 0 and 1."""
    if eps is not None and eps >= 0:
        low, high = probability_bounds(eps, op.operand_types[0].dtype or x.dtype)
        x = where(x < low, low, where(x > high, high, x))
    return log(x / (1 - x))
