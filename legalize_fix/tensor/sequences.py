"""ONNX's sequences, converted 1:N: as a list of tensors, or if their number is dynamic, stacked in one."""

from __future__ import annotations

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.types import Type
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.decline import Decline, require
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.layout import expand_dims, moveaxis, split, split_every, unstack
from legalize_fix.tensor.op import Op
from legalize_fix.tensor.sizes import Dim, axis_of

Items = list[Tensor] | Tensor

# No compiler takes it, so each user of such a sequence gets its rule.
_STACKED = '"legalize_fix.sequence_of_rows"'


def sequence_of_rows(rows: Tensor, type: Type) -> Value:
    with active().materializing():
        return active().op("torch.operator", [rows.value], type, {"name": _STACKED})


def items_of(sequence: Value) -> Items:
    """By way of the ops that built it."""
    edits, value = list[Operation](), sequence.current
    while value.owner and value.owner.kind in ("onnx.Identity", "onnx.SequenceInsert", "onnx.SequenceErase"):
        edits.append(value.owner)
        value = value.owner.operands[0].current
    items = _at_first(value.owner)
    for edit in (Op(op) for op in reversed(edits) if op.kind != "onnx.Identity"):
        items = _edited(as_list(items), edit)
    return items


def as_list(items: Items) -> list[Tensor]:
    if isinstance(items, Tensor):
        require(not isinstance(items.shape[0], Dim), "the length of the sequence is known only at run time")
        return unstack(items, 0)
    return items


def _at_first(op: Operation | None) -> Items:
    kind = op.kind if op else None
    if op is None or kind not in ("onnx.SequenceEmpty", "onnx.SequenceConstruct", "onnx.SplitToSequence"):
        if op and op.attributes.get("name") == _STACKED:
            return Tensor.of(op.operands[0].current)
        raise Decline(f"the sequence comes from {kind or 'an argument'}, and its tensors are not known")
    return _split(Op(op)) if kind == "onnx.SplitToSequence" else list(Op(op).operands)


def _split(op: Op) -> Items:
    (x, sizes, *_), axis = (*op.operands, None), op.attribute("axis", 0)
    if sizes is None:
        axis = axis_of(axis, x.ndim)
        return moveaxis(expand_dims(x, axis + 1) if op.attribute("keepdims", 1) else x, axis, 0)
    require(sizes.constant is not None, "the sizes of the parts are known only at run time")
    return split(x, sizes.constant.tolist(), axis) if sizes.ndim else split_every(x, int(sizes.constant), axis)


def _edited(items: list[Tensor], edit: Op) -> list[Tensor]:
    added = edit.operands[1:2] if edit.name == "onnx.SequenceInsert" else []
    position, *_ = *edit.operands[1 + len(added) :], None
    require(position is None or position.constant is not None, "the sequence is changed at a run-time position")
    place = len(items) - (not added) if position is None else int(position.constant.item())
    place += len(items) * (place < 0)
    require(0 <= place < len(items) + len(added), f"a sequence of {len(items)} has no position {place}")
    return [*items[:place], *added, *items[place + (not added) :]]
