"""Complex arithmetic as two real tensors, for targets that cannot hold a complex value.

Each rule hands its users the pair as a substitute. A complex value is made only if one of them still needs it.
"""

from __future__ import annotations

from legalize_fix.rules import rule
from legalize_fix.tensor import Complex, Op, Tensor, stack

Number = Complex | Tensor | float


def _is_complex(op: Op) -> bool:
    """Where an operand or a result is complex."""
    return any(type.is_complex for type in (*op.operand_types, *op.result_types))


@rule("torch.aten.view_as_complex")
def view_as_complex(pairs: Tensor) -> Complex:
    """Take the two parts from the last axis."""
    return Complex(pairs[..., 0], pairs[..., 1])


@rule("torch.aten.view_as_real")
def view_as_real(z: Complex) -> Tensor:
    """Stack the two parts on a new last axis."""
    return stack(z.parts, -1)


@rule("torch.aten.complex")
def complex_from_parts(real: Tensor, imag: Tensor) -> Complex:
    """Keep the two parts apart."""
    return Complex(real, imag)


@rule("torch.aten.real", "torch.aten.imag", when=_is_complex)
def complex_part(op: Op, z: Complex) -> Tensor:
    """Use the part itself."""
    return z.real if op.name.endswith("real") else z.imag


@rule("torch.aten.mul.Tensor", "torch.aten.mul.Scalar", when=_is_complex)
def complex_product(a: Complex | Tensor, b: Number) -> Complex | Tensor:
    """(a + bi)(c + di) is (ac - bd) + (ad + bc)i."""
    return b * a if isinstance(b, Complex) else a * b
