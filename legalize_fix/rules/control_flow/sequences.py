"""The ops that read ONNX's sequences. Once none of them needs a sequence, the ops that built it are erased."""

from __future__ import annotations

from typing import Any

from legalize_fix.rules import rule
from legalize_fix.tensor import Tensor, as_tensor, axis_of, concatenate, flatten, i64, moveaxis, require, stack, take
from legalize_fix.tensor.lib.indexing import wrapped
from legalize_fix.tensor.sequences import items_of


@rule("onnx.ConcatFromSequence")
def join_sequence(sequence: Any, *, axis: int, new_axis: bool = False) -> Tensor:
    """Join the tensors that were put into the sequence, by ops or by the steps of a loop."""
    items = items_of(sequence)
    if isinstance(items, list):
        require(items, "the sequence is empty")
        return stack(items, axis) if new_axis else concatenate(items, axis)
    axis = axis_of(axis, items.ndim - (not new_axis))
    stacked = moveaxis(items, 0, axis)
    return stacked if new_axis else flatten(stacked, axis, axis + 1)


@rule("onnx.SequenceAt")
def sequence_item(sequence: Any, position: Tensor) -> Tensor:
    """Take the tensor that was put there. For a run-time position, all must have one static shape."""
    items = items_of(sequence)
    if isinstance(items, list) and position.constant is not None:
        place = int(position.constant.item())
        require(-len(items) <= place < len(items), f"a sequence of {len(items)} has no position {place}")
        return items[place]
    if isinstance(items, list):
        require(len({item.shape for item in items}) == 1, "the position is a run-time value, and the shapes may differ")
        items = stack(items)
    return take(items, wrapped(position.reshape(), items.shape[0]), 0)


@rule("onnx.SequenceLength")
def sequence_length(sequence: Any) -> Tensor:
    """Count the tensors that were put into the sequence."""
    items = items_of(sequence)
    return as_tensor(len(items) if isinstance(items, list) else items.shape[0], i64)
