"""What numerical approximations share: the type to compute in, and the evaluation of a polynomial."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from legalize_fix.ir.numbers import rounded
from legalize_fix.ir.types import DType, bf16, f16, f32
from legalize_fix.tensor.core import Operand, Tensor, as_tensor, promote, result_type, widened
from legalize_fix.tensor.decline import require

Number = TypeVar("Number")


def floats(*operands: Operand) -> list[Tensor]:
    """The operands as tensors of one float type, which is f32 or wider.

    As in PyTorch, a number beside a tensor of a narrow float is first rounded to that type.
    """
    common = result_type(*operands)
    common = common if common.is_float else f32
    wide = widened(common)
    return [promote(x, wide) if isinstance(x, Tensor) else as_tensor(rounded_to(x, common), wide) for x in operands]


def rounded_to(number: Number, dtype: DType) -> Number | float:
    """A constant of an op, as a kernel that works in a narrow float sees it."""
    return float(rounded(number, dtype)) if isinstance(number, int | float) and dtype in (f16, bf16) else number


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
