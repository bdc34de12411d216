"""Softmax and its logarithm, for the types and shapes that a target's own decomposition fails on."""

from __future__ import annotations

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import DType, Op, Tensor, axis_of, softmax, widened
from legalize_fix.tensor.lib.scans import log_softmax
from legalize_fix.tensor.precision import cast_first

_FIRST_OPSET_WITH_ONE_AXIS = 13


@rule(
    *names("""aten.softmax.int aten.special_softmax aten._safe_softmax aten.log_softmax.int
        aten.special_log_softmax""")
)
def shifted_softmax(op: Op, x: Tensor, axis: int, dtype: DType | None = None) -> Tensor:
    """Convert to `dtype`, subtract the maximum, and divide the exponentials by their sum, in f32 or wider."""
    x = cast_first(x, dtype)
    return log_softmax(x, axis) if "log" in op.name else softmax(x, axis, zero_if_masked="safe" in op.name)


@rule("torch.aten._softmax", "torch.aten._log_softmax")
def widened_softmax(op: Op, x: Tensor, axis: int, _half_to_float: bool = False) -> Tensor:
    """Compute as `shifted-softmax` does, and round only to the type of the result."""
    return shifted_softmax(op, x, axis, widened(x.dtype))


@rule("onnx.Softmax", "onnx.LogSoftmax")
def onnx_softmax(op: Op, x: Tensor, *, axis: int | None = None) -> Tensor:
    """Compute as `shifted-softmax` does. Before opset 13 it covers every axis from `axis` on."""
    normalize = log_softmax if op.name == "onnx.LogSoftmax" else softmax
    if (op.opset() or _FIRST_OPSET_WITH_ONE_AXIS) >= _FIRST_OPSET_WITH_ONE_AXIS:
        return normalize(x, -1 if axis is None else axis)
    return normalize(x, range(axis_of(1 if axis is None else axis, x.ndim), x.ndim))
