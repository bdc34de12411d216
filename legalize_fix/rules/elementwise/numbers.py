"""Ops that take a number, spelled on tensors alone."""

from __future__ import annotations

import operator

from legalize_fix.rules import Step, rule
from legalize_fix.rules.spellings import names, stem
from legalize_fix.tensor import Op, Operand, Tensor, as_tensor, at_least_f32, boolean, broadcasting, result_type, where

_COMPARISONS = {
    name: compare
    for spellings, compare in {
        "aten.eq.Scalar onnx.Equal": operator.eq,
        "aten.ne.Scalar": operator.ne,
        "aten.lt.Scalar onnx.Less": operator.lt,
        "aten.le.Scalar onnx.LessOrEqual": operator.le,
        "aten.gt.Scalar onnx.Greater": operator.gt,
        "aten.ge.Scalar onnx.GreaterOrEqual": operator.ge,
    }.items()
    for name in names(spellings)
}


@rule(*_COMPARISONS)
@broadcasting
def compare_tensors(op: Op, x: Tensor, other: Operand) -> Tensor:
    """Compare with a tensor of the promoted type. TOSA's lowering keeps a number in 64 bits."""
    result: Tensor = _COMPARISONS[op.name](x, other)
    return result


@rule(*names("aten.where.Scalar aten.where.ScalarSelf aten.where.ScalarOther"), step=Step.RESPELL)
@broadcasting
def select_among_tensors(op: Op, condition: Tensor, if_true: Operand, if_false: Operand) -> Tensor:
    """Make each number a tensor of the result's type, and select."""
    dtype = op.result_types[0].dtype or result_type(if_true, if_false)
    return where(condition.to(boolean), as_tensor(if_true, dtype), as_tensor(if_false, dtype))


@rule("torch.aten.masked_fill.Scalar", "torch.aten.masked_fill.Tensor", step=Step.RESPELL)
@broadcasting
def fill_by_selection(x: Tensor, mask: Tensor, fill: Operand) -> Tensor:
    """Make the number a tensor of the result's type, and select."""
    return where(mask, as_tensor(fill, x.dtype), x)


@rule("torch.aten.add.Scalar", "torch.aten.sub.Scalar", "torch.aten.mul.Scalar")
@at_least_f32
def arithmetic_on_tensors(op: Op, x: Tensor, number: float, weight: float = 1) -> Tensor:
    """Make the number a tensor. One that changes nothing is left out, since TOSA's folding of that is not TOSA."""
    if stem(op.name) == "mul":
        return x if number == 1 else x * number
    number = number * (weight if stem(op.name) == "add" else -weight)
    return x if isinstance(number, int) and number == 0 and x.dtype.is_integer else x + number
