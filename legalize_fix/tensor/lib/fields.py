"""Functions of real and complex tensors alike, so that an algorithm is written once for both."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize_fix.ir.types import DType, i32
from legalize_fix.tensor.complex import Complex
from legalize_fix.tensor.core import Tensor, result_type, where, widened
from legalize_fix.tensor.elementary import cos, sin
from legalize_fix.tensor.layout import concatenate
from legalize_fix.tensor.lib.broadcasting import aligned
from legalize_fix.tensor.lib.transcendental import hypot, sign
from legalize_fix.tensor.reductions import Axes, sum

Field = Tensor | Complex


def as_complex(x: Field) -> Complex:
    return x if isinstance(x, Complex) else Complex(x)


def real_part(x: Field) -> Tensor:
    return x.real if isinstance(x, Complex) else x


def parts_of(x: Field) -> tuple[Tensor, ...]:
    return x.parts if isinstance(x, Complex) else (x,)


def from_parts(parts: Sequence[Tensor]) -> Field:
    return Complex(*parts) if len(parts) == 2 else parts[0]


def promoted(result: DType | None, *factors: Field) -> list[Field]:
    """In the type to sum their products in: one that holds them and the result, and has 32 bits or more."""
    dtypes = [x.dtype for x in factors] + ([result] if result else [])
    dtype = widened(result_type(*(Tensor(None, (), dtype.real) for dtype in dtypes)))
    return [x.to(i32 if dtype.bits < 32 else dtype) for x in factors]


def partwise(function: Callable[..., Tensor], *operands: Field) -> Field:
    """Apply a function that is linear over the reals to the real parts, and to the imaginary ones if there are any."""
    if not any(isinstance(x, Complex) for x in operands):
        return function(*operands)
    reals, imaginaries = zip(*(as_complex(x).parts for x in operands))
    return Complex(function(*reals), function(*imaginaries))


def select(condition: Tensor, if_true: Field | float, if_false: Field | float) -> Field:
    """`where`, for complex choices too."""
    choices = [x.parts if isinstance(x, Complex) else (x, 0.0) for x in (if_true, if_false)]
    count = 2 if isinstance(if_true, Complex) or isinstance(if_false, Complex) else 1
    return from_parts([where(condition, choices[0][part], choices[1][part]) for part in range(count)])


def join(pieces: Sequence[Field], axis: int) -> Field:
    return partwise(lambda *parts: concatenate(parts, axis), *pieces)


def total(x: Field, axes: Axes, *, keepdims: bool = False) -> Field:
    return partwise(lambda part: sum(part, axes, keepdims=keepdims), x)


def conj(x: Field) -> Field:
    return x.conj() if isinstance(x, Complex) else x


def adjoint(x: Field) -> Field:
    return conj(x.mT)


def magnitude(x: Field) -> Tensor:
    return hypot(*x.parts) if isinstance(x, Complex) else abs(x)


def squared_magnitude(x: Field) -> Tensor:
    return real_part(x * conj(x))


def is_zero(x: Field) -> Tensor:
    return (x.real == 0) & (x.imag == 0) if isinstance(x, Complex) else x == 0


def direction(x: Field) -> Field:
    """`x / |x|`, and 0 for 0."""
    if isinstance(x, Complex):
        return select(is_zero(x), 0, x / magnitude(x))
    return sign(x)


def polar(radius: Tensor, angle: Tensor) -> Complex:
    return Complex(radius * cos(angle), radius * sin(angle))


def batched_product(a: Field, b: Field) -> Field:
    """`a @ b`, also where a dynamic batch size is 1 at run time."""
    a, b = aligned(a, b, own_axes=2)
    product: Field = a @ b
    return product
