"""The si64 values that surely fit in 32 bits: positions, sizes, counts, and modest arithmetic on them."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence

import numpy as np

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.traits import is_constant, is_function, literal
from legalize_fix.ir.types import i32, i64
from legalize_fix.passes.narrowing.edits import is_wide, only_means_the_end

_POSITIONS = re.compile(
    r"aten\.(argm(ax|in)|argsort|nonzero|searchsorted|bucketize)|onnx\.(ArgM(ax|in)|Shape|Size|NonZero)"
)
_VALUES_AND_POSITIONS = re.compile(r"aten\.(sort|topk|\w*max_pool\w+|(max|min)\.dim)|onnx\.(TopK|MaxPool)")
_KEEPS_THE_LARGEST = re.compile(
    r"aten\.(view|_unsafe_view|reshape|(un)?squeeze|(un)?flatten|expand|broadcast_to|permute|transpose|t|slice|select"
    r"|cat|stack|repeat|flip|roll|clone|contiguous|alias|detach|lift_fresh_copy|gather|index|index_select|where|abs"
    r"|neg|maximum|minimum|amax|amin|clamp|clamp_min|clamp_max|masked_fill|tri[lu]|constant_pad_nd|remainder|fmod"
    r"|floor_divide|div|to|_to_copy|type_as|(new_)?(ones|zeros|full)(_like)?|arange|scalar_tensor)(\.|$)"
    r"|onnx\.(Reshape|Unsqueeze|Squeeze|Flatten|Expand|Transpose|Slice|Concat|Tile|Identity|Gather\w*|Where|Abs|Neg"
    r"|Max|Min|Clip|Mod|Div|Cast|Range|Split|Trilu)$|tensor_static_info_cast|prims\.convert_element_type"
)
_ADDS = re.compile(r"aten\.(add|sub|rsub)\.|onnx\.(Add|Sub)$")
_MULTIPLIES = re.compile(r"aten\.mul\.|onnx\.Mul$")
_NUMBERS = ("torch.constant.int", "torch.constant.float")
_TOTALS = re.compile(r"aten\.(sum|cumsum)|onnx\.(ReduceSum|CumSum)")


def exactly_narrowed(root: Operation, users: Mapping[Value, Sequence[Operation]]) -> set[Value]:
    """An op's wide values are narrowed together or not at all, so one that may not fit spoils all that it meets."""
    bounds: dict[Value, float] = {}
    for op in root.walk():
        for position, value in enumerate(op.results):
            if value.type.dtype == i64 and value.type.container == "vtensor":
                bounds[value] = (
                    0 if only_means_the_end(value, users) and is_constant(op) else _bound(op, position, bounds)
                )
    fitting = {value for value, bound in bounds.items() if bound <= i32.highest}
    groups = [(op, [value for value in (*_read_by(op), *op.results) if is_wide(value.type)]) for op in root.walk()]
    while spoilt := {
        value
        for op, values in groups
        if not fitting.issuperset(values) or (values and not _may_be_narrowed(op))
        for value in fitting.intersection(values)
    }:
        fitting -= spoilt
    return fitting


def _may_be_narrowed(op: Operation) -> bool:
    """Not where a value leaves the function or enters a region, nor beside a number that needs 64 bits."""
    is_plain = op.kind.startswith(("torch.aten.", "torch.prims.", "onnx.", "torch.prim.List", "torch.tensor_static"))
    holds_its_numbers = "slice" in op.kind or all(number <= i32.highest for number in _numbers(op))
    is_at_the_top = op.parent is not None and is_function(op.parent)
    return (
        (is_plain or is_constant(op))
        and is_at_the_top
        and not op.regions
        and holds_its_numbers
        and "view.dtype" not in op.kind
    )


def _bound(op: Operation, position: int, bounds: Mapping[Value, float]) -> float:
    """Of the magnitude of a result's elements."""
    if (elements := literal(op.results[position])) is not None:
        return float(np.abs(elements.astype(float)).max(initial=0))
    kind, tensors = op.kind.removeprefix("torch."), [value for value in _read_by(op) if value.type.dtype]
    count = max((value.type.count for value in tensors), default=0)
    if _POSITIONS.match(kind) or (_VALUES_AND_POSITIONS.match(kind) and position == 1):
        return count
    if kind.startswith("aten.arange") and any(map(_is_a_run_time_number, op.operands)):
        return math.inf
    terms = [bounds.get(value, _by_its_type(value)) for value in tensors]
    numbers = [] if kind.startswith(("aten.slice", "aten.to", "aten._to_copy")) else _numbers(op)
    numbers += [math.inf for value in op.operands if _is_a_run_time_number(value)]
    if _KEEPS_THE_LARGEST.match(kind) or _VALUES_AND_POSITIONS.match(kind):
        return max([1, *terms, *numbers])
    if _ADDS.match(kind):
        return sum([*terms, *numbers[:-1]]) * max([1, *numbers[-1:]])
    if _MULTIPLIES.match(kind):
        return math.prod([*terms, *numbers])
    return terms[0] * count if _TOTALS.match(kind) else math.inf


def _by_its_type(value: Value) -> float:
    dtype = value.type.dtype
    return 1 if dtype is None or dtype.kind == "bool" else dtype.highest


def _numbers(op: Operation) -> list[float]:
    constants = (value.owner for value in op.operands if value.owner and value.owner.name in _NUMBERS)
    return [abs(each.attribute("value")) for each in constants]


def _is_a_run_time_number(value: Value) -> bool:
    return value.type.text in ("!torch.int", "!torch.float", "!torch.number") and not (
        value.owner and is_constant(value.owner)
    )


def _read_by(op: Operation) -> list[Value]:
    lists = (value.owner for value in op.operands if value.owner and value.owner.name == "torch.prim.ListConstruct")
    return [*op.operands, *(item for each in lists for item in each.operands)]
