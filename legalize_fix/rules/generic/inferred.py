"""Tell the compiler what type inference knows of an ONNX op, and its own folding does not find."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import Op, Results
from legalize_fix.tensor.lib.onnx_spelling import (
    as_inferred,
    inferred_results,
    is_folded,
    onnx_op,
    results,
    says_less_than_inferred,
    values,
)


def _computes_a_constant(op: Op) -> bool:
    """Any ONNX op whose results follow from constants and static sizes."""
    return op.name.startswith("onnx.") and op.name != "onnx.Constant" and all(map(is_folded, results(op)))


def _knows_more(op: Op) -> bool:
    """Any ONNX op with an operand or a result of which more is known than the file says."""
    is_plain = op.name.startswith("onnx.") and op.name != "onnx.Constant" and not op.blocks
    return is_plain and any(map(says_less_than_inferred, (*values(op), *results(op))))


@rule(when=_computes_a_constant, step=Step.FOLD)
def fold_shape_arithmetic(op: Op) -> Results:
    """Replace the op with the constant that it computes."""
    return [as_inferred(value) for value in results(op)]


@rule(when=_knows_more, step=Step.REPAIR)
def state_what_is_inferred(op: Op) -> Results:
    """Apply the same op to constants in place of shape arithmetic, and under types with every size that is known.

    Many lowerings need a constant operand or a static size, and give up on one that is only computed.
    """
    return onnx_op(op, *map(as_inferred, values(op)), like=inferred_results(op))
