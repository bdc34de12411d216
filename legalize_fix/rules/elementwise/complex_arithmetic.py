"""Elementwise functions of complex tensors, in terms of their real and imaginary parts."""

from __future__ import annotations

import math
import operator

from legalize_fix.rules import rule
from legalize_fix.rules.generic.complex import is_complex
from legalize_fix.rules.spellings import names, stem
from legalize_fix.tensor import (
    Complex,
    Op,
    Tensor,
    at_least_f32,
    cos,
    exp,
    f32,
    full,
    isfinite,
    isinf,
    isnan,
    log,
    require,
    sin,
    sqrt,
    where,
)
from legalize_fix.tensor.lib import trigonometry
from legalize_fix.tensor.lib.broadcasting import broadcasting
from legalize_fix.tensor.lib.fields import Field, as_complex, conj, direction, magnitude, polar
from legalize_fix.tensor.lib.transcendental import atan2, by_squaring, copysign, power

Number = Complex | Tensor | float


@rule(
    *names("aten.add.Tensor aten.add.Scalar aten.sub.Tensor aten.sub.Scalar aten.rsub.Tensor aten.rsub.Scalar"),
    when=is_complex,
)
@broadcasting
def complex_sum(op: Op, a: Field, b: Number, alpha: float = 1) -> Number:
    """Add or subtract each part."""
    first, second = (b, a) if stem(op.name) == "rsub" else (a, b)
    scaled = second if alpha == 1 else second * alpha
    return first + scaled if stem(op.name) == "add" else first - scaled


@rule("torch.aten.mul.Tensor", "torch.aten.mul.Scalar", "torch.prims.mul", "stablehlo.multiply", when=is_complex)
@broadcasting
@at_least_f32
def complex_product(a: Field, b: Number) -> Field:
    """(a + bi)(c + di) is (ac - bd) + (ad + bc)i."""
    return a * b


@rule(*names("aten.div.Tensor aten.div.Scalar aten.true_divide.Tensor prims.div stablehlo.divide"), when=is_complex)
@at_least_f32
@broadcasting
def complex_quotient(a: Field, b: Number) -> Field:
    """Divide by Smith's method, which squares nothing and so does not overflow early."""
    return a / b


@rule(
    *names("""aten.conj aten._conj aten.conj_physical aten._conj_physical aten._conj_copy prims.conj
        prims.conj_physical chlo.conj""")
)
def complex_conjugate(z: Field) -> Field:
    """Negate the imaginary part, if there is one."""
    return conj(z)


@rule("torch.aten.mH", "torch.aten.adjoint", "torch.aten.matrix_H", when=is_complex)
def complex_adjoint(z: Complex) -> Complex:
    """Transpose both parts, and negate the imaginary one."""
    return (z.mT if z.ndim else z).conj()


@rule("torch.aten.abs", "torch.prims.abs", "stablehlo.abs", when=is_complex)
@at_least_f32
def complex_magnitude(z: Complex) -> Tensor:
    """The hypotenuse of the two parts, scaled so that their squares cannot overflow."""
    return magnitude(z)


@rule("torch.aten.angle")
@at_least_f32
def complex_angle(z: Field) -> Tensor:
    """`atan2` of the two parts. For a real number that is pi if it is negative, and otherwise 0."""
    if isinstance(z, Complex):
        return atan2(z.imag, z.real)
    x = z if z.dtype.is_float else z.to(f32)
    return where(x < 0, math.pi, where(isnan(x), x, 0))


@rule("torch.aten.sgn", when=is_complex)
@at_least_f32
def complex_sign(z: Complex) -> Field:
    """Divide by the magnitude. Zero stays zero."""
    return direction(z)


@rule("torch.aten.polar")
@at_least_f32
@broadcasting
def complex_from_polar(radius: Tensor, angle: Tensor) -> Complex:
    """The radius times the cosine and the sine."""
    return polar(radius, angle)


@rule("torch.aten.exp", "torch.prims.exp", "stablehlo.exponential", when=is_complex)
@at_least_f32
def complex_exp(z: Complex) -> Complex:
    """exp(a + bi) is exp(a)(cos b + i sin b). A real number keeps its zero imaginary part, even if it overflows."""
    turned = polar(exp(z.real), z.imag)
    return Complex(turned.real, where(z.imag == 0, z.imag, turned.imag))


@rule("torch.aten.log", "torch.prims.log", "stablehlo.log", when=is_complex)
@at_least_f32
def complex_log(z: Complex) -> Complex:
    """The logarithm of the magnitude, and the angle."""
    return Complex(log(magnitude(z)), atan2(z.imag, z.real))


@rule("torch.aten.sqrt", "torch.prims.sqrt", "stablehlo.sqrt", when=is_complex)
@at_least_f32
def complex_sqrt(z: Complex) -> Complex:
    """The principal root. Its larger part is computed first and the other from that, so that nothing cancels."""
    a, b = z.parts
    larger = sqrt(magnitude(z) * 0.5 + abs(a) * 0.5)
    smaller = where(larger == 0, 0, abs(b) / (2 * larger))
    larger, smaller = (where(isinf(b), math.inf, part) for part in (larger, smaller))
    return Complex(where(a < 0, smaller, larger), copysign(where(a < 0, larger, smaller), b))


@rule("torch.aten.sin", "torch.aten.cos", "torch.aten.sinh", "torch.aten.cosh", when=is_complex)
@at_least_f32
def complex_sine(op: Op, z: Complex) -> Complex:
    """The addition formulas, such as sin(a + bi) = sin a cosh b + i cos a sinh b."""
    circular, hyperbolic = z.parts[::-1] if op.name.endswith("h") else z.parts
    c, s = cos(circular), sin(circular)
    cosh, sinh = trigonometry.cosh(hyperbolic), trigonometry.sinh(hyperbolic)
    return {
        "sin": Complex(s * cosh, c * sinh),
        "cos": Complex(c * cosh, -s * sinh),
        "sinh": Complex(c * sinh, s * cosh),
        "cosh": Complex(c * cosh, s * sinh),
    }[stem(op.name)]


@rule("torch.aten.pow.Tensor_Scalar", "torch.aten.square", "torch.aten.reciprocal", when=is_complex)
@at_least_f32
def complex_power(op: Op, z: Complex, exponent: float | None = None) -> Field:
    """Square and multiply for a whole exponent, and otherwise scale the angle."""
    if exponent is None:
        exponent = 2 if stem(op.name) == "square" else -1
    require(math.isfinite(exponent), "the exponent is not finite")
    if exponent == 0:
        return full(z.shape, 1, z.dtype.real)
    if exponent != int(exponent):
        return polar(power(magnitude(z), exponent), atan2(z.imag, z.real) * exponent)
    raised = by_squaring(operator.mul, z, abs(int(exponent)))
    return raised if exponent > 0 else 1 / raised


@rule("torch.aten.eq.Tensor", "torch.aten.eq.Scalar", "torch.aten.ne.Tensor", "torch.aten.ne.Scalar", when=is_complex)
@broadcasting
def complex_equality(op: Op, a: Field, b: Number) -> Tensor:
    """Two numbers are equal if both of their parts are."""
    real, imag = as_complex(a).parts
    other_real, other_imag = b.parts if isinstance(b, Complex) else (b, 0)
    equal = (real == other_real) & (imag == other_imag)
    return equal if stem(op.name) == "eq" else ~equal


@rule("torch.aten.isnan", "torch.aten.isinf", "torch.aten.isfinite", "torch.aten.isreal", when=is_complex)
def complex_class(op: Op, z: Complex) -> Tensor:
    """A number is NaN or infinite if either part is, and finite if both are."""
    if stem(op.name) == "isreal":
        return z.imag == 0
    if stem(op.name) == "isfinite":
        return isfinite(z.real) & isfinite(z.imag)
    test = isnan if stem(op.name) == "isnan" else isinf
    return test(z.real) | test(z.imag)
