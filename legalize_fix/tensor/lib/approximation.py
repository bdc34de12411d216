"""What numerical approximations share: the type to compute in, and the evaluation of a polynomial."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from legalize_fix.ir.types import f32
from legalize_fix.tensor.core import Operand, Tensor, as_tensor, result_type, widened
from legalize_fix.tensor.decline import require


def floats(*operands: Operand) -> list[Tensor]:
    """The operands as tensors of one float type, which is f32 or wider."""
    common = result_type(*operands)
    return [as_tensor(x, widened(common) if common.is_float else f32) for x in operands]


def singles(*operands: Operand) -> list[Tensor]:
    """The operands as f32, for a formula that is no more accurate than that."""
    tensors = floats(*operands)
    require(tensors[0].dtype == f32, f"its approximation is as accurate as f32, and the op is in {tensors[0].dtype}")
    return tensors


def horner(x: Tensor, coefficients: Sequence[float]) -> Tensor:
    """A polynomial of degree one or more. The constant term comes first."""
    total = x * coefficients[-1]
    for coefficient in coefficients[-2:0:-1]:
        total = (total + coefficient) * x
    return total + coefficients[0]


@dataclass(frozen=True)
class Fit:
    """A polynomial that stands for a function between `low` and `high`. Its variable runs from -1 to 1 there."""

    low: float
    high: float
    coefficients: Sequence[float]

    def __call__(self, x: Tensor) -> Tensor:
        return horner((x - (self.high + self.low) / 2) * (2 / (self.high - self.low)), self.coefficients)
