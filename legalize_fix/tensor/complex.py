"""A complex tensor as two real ones, for targets that cannot hold complex values."""

from __future__ import annotations

from collections.abc import Callable

from legalize_fix.ir.graph import Value
from legalize_fix.ir.traits import literal
from legalize_fix.ir.types import DType
from legalize_fix.tensor.core import Index, Operand, Tensor, as_tensor, constant, full, result_type, where
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.sizes import Shape, Size, broadcast_shapes


class Complex:
    """It is split into its parts, or joined into one value, only when a rule asks for that form."""

    shape: Shape
    dtype: DType

    def __init__(self, real: Tensor, imag: Operand = 0.0) -> None:
        dtype = result_type(real, imag, 0.0)
        imag = as_tensor(imag, dtype)
        self.shape, self.dtype = broadcast_shapes(real.shape, imag.shape), dtype.complex
        self._whole: Value | None = None
        self._parts: tuple[Tensor, Tensor] | None = (
            real.to(dtype).broadcast_to(*self.shape),
            imag.broadcast_to(*self.shape),
        )

    @staticmethod
    def of(whole: Tensor) -> Complex:
        z = Complex.__new__(Complex)
        z.shape, z.dtype, z._whole, z._parts = whole.shape, whole.dtype, whole.value, None
        if z._whole.parts:  # measuring a dynamic size of the whole would keep it alive
            z.shape = z.real.shape
        return z

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def is_empty(self) -> bool:
        return 0 in self.shape

    @property
    def parts(self) -> tuple[Tensor, Tensor]:
        self._parts = self._parts or self._split(self.value)
        return self._parts

    def _split(self, whole: Value) -> tuple[Tensor, Tensor]:
        dtype = self.dtype.real
        if self.is_empty:
            return full(self.shape, 0, dtype), full(self.shape, 0, dtype)
        if (elements := literal(whole)) is not None:
            return constant(elements.real, dtype), constant(elements.imag, dtype)
        real, imag = whole.parts or active().split_complex(whole, self.shape)
        return Tensor.of(real.current), Tensor.of(imag.current)

    @property
    def real(self) -> Tensor:
        return self.parts[0]

    @property
    def imag(self) -> Tensor:
        return self.parts[1]

    @property
    def value(self) -> Value:
        if self._whole is None:
            real, imag = self.real.value, self.imag.value
            with active().materializing():
                self._whole = active().join_complex(real, imag, self.shape)
            self._whole.parts = (real, imag)
        return self._whole

    def map(self, function: Callable[[Tensor], Tensor]) -> Complex:
        """Apply a function that is linear over the reals, such as a reshape or a sum, to each part."""
        return Complex(function(self.real), function(self.imag))

    def to(self, dtype: DType) -> Complex:
        return self if dtype.complex == self.dtype else self.map(lambda part: part.to(dtype.real))

    def reshape(self, *shape: Size) -> Complex:
        return self.map(lambda part: part.reshape(*shape))

    def transpose(self, *order: int) -> Complex:
        return self.map(lambda part: part.transpose(*order))

    @property
    def mT(self) -> Complex:
        return self.map(lambda part: part.mT)

    def broadcast_to(self, *shape: Size) -> Complex:
        return self.map(lambda part: part.broadcast_to(*shape))

    def __getitem__(self, index: Index | tuple[Index, ...]) -> Complex:
        return self.map(lambda part: part[index])

    def conj(self) -> Complex:
        return Complex(self.real, -self.imag)

    def __neg__(self) -> Complex:
        return self.map(lambda part: -part)

    def __add__(self, other: Complex | Operand) -> Complex:
        if isinstance(other, Complex):
            return Complex(self.real + other.real, self.imag + other.imag)
        return Complex(self.real + other, self.imag)

    def __sub__(self, other: Complex | Tensor | float) -> Complex:
        if isinstance(other, Complex):
            return Complex(self.real - other.real, self.imag - other.imag)
        return Complex(self.real - other, self.imag)

    def __rsub__(self, other: Operand) -> Complex:
        return -self + other

    def __mul__(self, other: Complex | Operand) -> Complex:
        if isinstance(other, Complex):
            (a, b), (c, d) = self.parts, other.parts
            return Complex(a * c - b * d, a * d + b * c)
        return self.map(lambda part: part * other)

    def __truediv__(self, other: Complex | Operand) -> Complex:
        if not isinstance(other, Complex):
            return self.map(lambda part: part / other)
        # Smith's method: scaled by the divisor's larger part, so that no square overflows or vanishes.
        c, d = other.parts
        is_wide = abs(c) >= abs(d)
        larger, smaller = where(is_wide, c, d), where(is_wide, d, c)
        ratio = where(larger == 0, 0, smaller / larger)
        turned = self * Complex(where(is_wide, 1, ratio), -where(is_wide, ratio, 1))
        return turned / (larger + smaller * ratio)

    def __rtruediv__(self, other: Operand) -> Complex:
        return Complex(as_tensor(other, self.dtype.real)) / self

    def __matmul__(self, other: Complex | Tensor) -> Complex:
        if isinstance(other, Complex):
            (a, b), (c, d) = self.parts, other.parts
            return Complex(a @ c - b @ d, a @ d + b @ c)
        return self.map(lambda part: part @ other)

    def __rmatmul__(self, other: Tensor) -> Complex:
        return self.map(lambda part: other @ part)

    def __radd__(self, other: Operand) -> Complex:
        return self + other

    def __rmul__(self, other: Operand) -> Complex:
        return self * other
