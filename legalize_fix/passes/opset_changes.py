"""How ONNX's ops have changed from opset 7 to 22, after its changelog. All other changes only allow more.

Each function is written like a rule. It takes an op in its old spelling, and emits the one that holds from the
version in its decorator on. Where the changelog is silent, the meaning is ONNX Runtime's.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

import numpy as np

from legalize_fix.ir.graph import Operation
from legalize_fix.rules.registry import Rule, Step
from legalize_fix.tensor import Decline, Op, Results, Tensor, axis_of, f32, i64, product, repeat, require
from legalize_fix.tensor.lib.onnx_spelling import onnx_constant, onnx_op, values

Function = TypeVar("Function", bound=Callable[..., Any])

_REDUCTIONS = """onnx.ReduceL1 onnx.ReduceL2 onnx.ReduceLogSum onnx.ReduceLogSumExp onnx.ReduceMax onnx.ReduceMean
    onnx.ReduceMin onnx.ReduceProd onnx.ReduceSumSquare"""


@dataclass(frozen=True)
class Change:
    version: int
    rule: Rule


CHANGES: list[Change] = []


def adapter_for(op: Operation, old: int, new: int) -> Rule | None:
    """The rule for the earliest change in between that touches this op. It takes later ones into account."""
    kind = op.kind
    crossed = (change for change in CHANGES if old < change.version <= new and kind in change.rule.ops)
    return next((change.rule for change in crossed if change.rule.matches(Op(op))), None)


def _changed_in(version: int, ops: str, when: Callable[[Op], object] | None = None) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        CHANGES.append(Change(version, Rule(function, tuple(ops.split()), when, Step.RESPELL)))
        return function

    return register


def _having(attribute: str) -> Callable[[Op], bool]:
    return lambda op: attribute in op.attributes


def _as_operand(op: Op, attribute: str) -> Results:
    removed: dict[str, Any] = {attribute: None}
    return onnx_op(op, *values(op), onnx_constant(op.attributes[attribute], i64), **removed)


@_changed_in(13, "onnx.Squeeze onnx.Unsqueeze onnx.ReduceSum", _having("axes"))
@_changed_in(18, _REDUCTIONS, _having("axes"))
def axes_as_operand(op: Op) -> Results:
    return _as_operand(op, "axes") if op.attributes["axes"] else onnx_op(op, *values(op), axes=None)


@_changed_in(13, "onnx.Split", _having("split"))
def split_as_operand(op: Op) -> Results:
    return _as_operand(op, "split")


@_changed_in(18, "onnx.Split", lambda op: all(type.text == "!torch.none" for type in op.operand_types[1:]))
def split_by_count(op: Op) -> Results:
    return onnx_op(op, values(op)[0], num_outputs=len(op.result_types))


@_changed_in(10, "onnx.TopK")
def k_as_operand(op: Op) -> Results:
    return onnx_op(op, *values(op), onnx_constant([op.attributes["k"]], i64), k=None)


@_changed_in(10, "onnx.Slice")
def bounds_as_operands(
    op: Op, _: Any, *, starts: Sequence[int], ends: Sequence[int], axes: Sequence[int] = ()
) -> Results:
    bounds = [onnx_constant(each, i64) for each in (starts, ends, axes or range(len(starts)))]
    return onnx_op(op, *values(op), *bounds, starts=None, ends=None, axes=None)


@_changed_in(11, "onnx.Clip", lambda op: len(op.operand_types) == 1)
def limits_as_operands(op: Op, x: Tensor, *, min: float | None = None, max: float | None = None) -> Results:
    """A limit that is left out was the largest f32, and is now the largest number of the type."""
    largest = float(np.finfo(np.float32).max)
    if x.dtype.bits > 32:
        min, max = -largest if min is None else min, largest if max is None else max
    limits = [None if limit is None else onnx_constant(limit, x.dtype) for limit in (min, max)]
    return onnx_op(op, *values(op), *limits, min=None, max=None)


@_changed_in(11, "onnx.Pad")
def widths_as_operand(op: Op, x: Tensor, *, pads: Sequence[int], value: float = 0, mode: str = "constant") -> Results:
    fill = [onnx_constant(value, x.dtype)] if mode == "constant" else []
    return onnx_op(op, *values(op), onnx_constant(pads, i64), *fill, pads=None, value=None)


@_changed_in(12, "onnx.Dropout")
def dropout_at_inference(op: Op) -> Results:
    """Before there was a `training_mode`, a runtime only ever ran it for inference."""
    require(not any(op.used[1:]), "the mask is used, and its old versions do not say what that holds")
    return onnx_op(op, values(op)[0], name="onnx.Identity", count=1, ratio=None)


def _spans_several_axes(op: Op) -> bool:
    return bool(op.attribute("axis", 1) != -1)


@_changed_in(13, "onnx.Softmax onnx.LogSoftmax onnx.Hardmax", _spans_several_axes)
def softmax_over_one_axis(op: Op, x: Tensor, *, axis: int = 1) -> Results:
    """It worked on `axis` and all later ones together, and its default axis was 1."""
    _require_rank(op)
    axis = axis_of(axis, x.ndim)
    if all(size == 1 for size in x.shape[axis + 1 :]):
        return onnx_op(op, *values(op), axis=axis)
    rows = x.reshape(*x.shape[:axis], product(x.shape[axis:]))
    [result] = onnx_op(op, rows, like=[rows], axis=axis)
    return [result.reshape(*x.shape)]


@_changed_in(11, "onnx.Scatter")
def scatter_elements(op: Op) -> Results:
    return onnx_op(op, *values(op), name="onnx.ScatterElements")


@_changed_in(10, "onnx.Upsample")
@_changed_in(11, "onnx.Resize")
def resize_with_modes(
    op: Op,
    _: Any,
    factors: Tensor | None = None,
    *,
    mode: Literal["nearest", "linear", "bilinear"] = "nearest",
    scales: Sequence[float] = (),
) -> Results:
    """Coordinates were asymmetric. The nearest element was the lower one on the way up, and else the upper one."""
    if factors is not None and op.name == "onnx.Resize" and mode == "nearest":
        if factors.constant is None:
            raise Decline("its scales are known only at run time, and they decide how it rounds")
        scales = factors.constant.tolist()
    shrinks = any(scale < 1 for scale in scales)
    require(not shrinks or all(scale <= 1 for scale in scales), "it rounds down on one axis and up on another")
    return onnx_op(
        op,
        values(op)[0],
        None,
        onnx_constant(scales, f32) if factors is None else values(op)[1],
        name="onnx.Resize",
        mode=mode.removeprefix("bi"),
        coordinate_transformation_mode="asymmetric",
        nearest_mode=("ceil" if shrinks else "floor") if mode == "nearest" else None,
        scales=None,
    )


def _has_empty_operands(op: Op) -> bool:
    is_dropped = op.attribute("coordinate_transformation_mode") == "tf_half_pixel_for_nn"
    return is_dropped or any(type.is_empty for type in op.operand_types[1:])


@_changed_in(13, "onnx.Resize", _has_empty_operands)
def resize_with_optional_operands(op: Op) -> Results:
    """An empty tensor stood for an operand that is left out."""
    mode = op.attribute("coordinate_transformation_mode")
    require(mode != "tf_half_pixel_for_nn", f"the mode {mode} is gone from opset 13 on")
    return onnx_op(op, values(op)[0], *(None if value.type.is_empty else value for value in values(op)[1:]))


@_changed_in(9, "onnx.BatchNormalization", lambda op: "spatial" in op.attributes or len(op.result_types) > 1)
@_changed_in(14, "onnx.BatchNormalization", lambda op: len(op.result_types) > 1)
def batch_norm_at_inference(op: Op) -> Results:
    require(op.attribute("spatial", 1) == 1, "it has statistics for each position, which later opsets lack")
    is_training = any(type.text != "!torch.none" for type in op.result_types[1:]) or any(op.used[1:])
    require(not is_training, "it has the results of training, and those have changed")
    return onnx_op(op, *values(op), count=1, spatial=None)


@_changed_in(9, "onnx.Scan")
def batched_scan(op: Op) -> Results:
    raise Decline("it is the batched Scan of opset 8")


@_changed_in(16, "onnx.RoiAlign")
def roi_align_without_shift(op: Op) -> Results:
    return onnx_op(op, *values(op), coordinate_transformation_mode="output_half_pixel")


@_changed_in(20, "onnx.GridSample", lambda op: op.attribute("mode", "").startswith("bi"))
def grid_sample_mode(op: Op) -> Results:
    return onnx_op(op, *values(op), mode=op.attribute("mode").removeprefix("bi"))


@_changed_in(20, "onnx.DFT")
def dft_axis_as_operand(op: Op) -> Results:
    """Its default axis was 1, and is now the last but one."""
    signal, length, *_ = *values(op), None
    return onnx_op(op, signal, length, onnx_constant(op.attribute("axis", 1), i64), axis=None)


@_changed_in(21, "onnx.GroupNormalization")
def group_norm_by_channel(op: Op, x: Tensor, scale: Tensor, bias: Tensor, *, num_groups: int, **_: Any) -> Results:
    """Its scale and bias were for each group, and are now for each channel."""
    _require_rank(op)
    if scale.shape == x.shape[1:2]:  # as many exporters wrote it even then
        return onnx_op(op, *values(op))
    return onnx_op(op, values(op)[0], *(repeat(each, x.shape[1] // num_groups, 0) for each in (scale, bias)))


def _require_rank(op: Op) -> None:
    require(not values(op)[0].is_untyped, "the rank of its operand was lost")
