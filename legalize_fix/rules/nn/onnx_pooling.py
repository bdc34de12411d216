"""ONNX's pooling over any number of axes, and its local response normalization."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Axes,
    Results,
    Size,
    Tensor,
    amax,
    at_least_f32,
    flatten,
    full,
    iota,
    isfinite,
    mean,
    product,
    require,
    sum,
    take,
    where,
)
from legalize_fix.tensor.lib.pooling import average_pool, fitted, max_pool, pool, sliding
from legalize_fix.tensor.lib.scatter import scatter
from legalize_fix.tensor.lib.statistics import vector_norm
from legalize_fix.tensor.lib.transcendental import power
from legalize_fix.tensor.lib.windows import AutoPad, Window, onnx_windows, slide


@rule("onnx.MaxPool")
@at_least_f32
def onnx_max_pool(
    x: Tensor,
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
    dilations: Sequence[int] = (),
    auto_pad: AutoPad = "NOTSET",
    ceil_mode: bool = False,
    storage_order: Literal[0, 1] = 0,
) -> Results:
    """Gather each window and take its maximum, one axis at a time. The indices count through the whole tensor."""
    lengths = x.shape[2:]
    windows = onnx_windows(lengths, kernel_shape, strides, pads, dilations, auto_pad)
    maxima, positions = max_pool(x, sliding(windows, lengths, ceil_mode))
    if storage_order == 1:
        column_major = iota(product(lengths)).reshape(*lengths[::-1]).transpose(*reversed(range(len(lengths))))
        positions = take(flatten(column_major), positions, 0)
    planes = iota(product(x.shape[:2])).reshape(*x.shape[:2], *[1] * len(lengths))
    return maxima, planes * product(lengths) + positions


@rule("onnx.AveragePool")
@at_least_f32
def onnx_average_pool(
    x: Tensor,
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
    dilations: Sequence[int] = (),
    auto_pad: AutoPad = "NOTSET",
    ceil_mode: bool = False,
    count_include_pad: bool = False,
) -> Tensor:
    """Add up each window, one axis at a time, and divide by the number of its elements that count.

    What `ceil_mode` adds beyond the padding does not count, as in ONNX Runtime and PyTorch. For a dilated window
    ONNX's conformance tests do count it, so that case is declined.
    """
    windows = onnx_windows(x.shape[2:], kernel_shape, strides, pads, dilations, auto_pad)
    for window, grown in zip(windows, fitted(windows, x.shape[2:], ceil_mode)):
        is_disputed = count_include_pad and window.dilation > 1 and grown.after > window.after
        require(not is_disputed, "ONNX and its runtime disagree on the size of a dilated window that overhangs")
    return average_pool(x, windows, ceil_mode, count_include_pad)


@rule("onnx.LpPool")
@at_least_f32
def onnx_lp_pool(
    x: Tensor,
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
    dilations: Sequence[int] = (),
    auto_pad: AutoPad = "NOTSET",
    ceil_mode: bool = False,
    p: float = 2,
) -> Tensor:
    """Take the p-norm of each window, one axis at a time."""
    windows = onnx_windows(x.shape[2:], kernel_shape, strides, pads, dilations, auto_pad)
    return pool(x, sliding(windows, x.shape[2:], ceil_mode), lambda members, axis: _norm(members, axis, p))


@rule("onnx.GlobalLpPool")
@at_least_f32
def onnx_global_lp_pool(x: Tensor, *, p: float = 2) -> Tensor:
    """Take the p-norm of each channel."""
    return _norm(x, range(2, x.ndim), p).reshape(*x.shape[:2], *[1] * (x.ndim - 2))


def _norm(x: Tensor, axes: Axes, p: float) -> Tensor:
    """Scaled by the largest magnitude, so that the powers cannot overflow."""
    require(p > 0, f"p is {p}")
    if x.is_empty:
        return sum(x, axes)
    largest = amax(abs(x), axes, keepdims=True)
    scale = where(isfinite(largest) & (largest >= x.dtype.smallest_normal), largest, 1)
    return sum(scale * vector_norm(x / scale, p, axes, keepdims=True), axes)


@rule("onnx.GlobalAveragePool")
def onnx_global_average_pool(x: Tensor) -> Tensor:
    """Take the mean of each channel."""
    return mean(x, range(2, x.ndim), keepdims=True)


@rule("onnx.GlobalMaxPool")
@at_least_f32
def onnx_global_max_pool(x: Tensor) -> Tensor:
    """Take the maximum of each channel."""
    return amax(x, range(2, x.ndim), keepdims=True)


@rule("onnx.MaxUnpool")
def onnx_max_unpool(
    x: Tensor,
    indices: Tensor,
    output_shape: Sequence[int] | None = None,
    *,
    kernel_shape: Sequence[int],
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
) -> Tensor:
    """Scatter the values into zeros. The indices count through the whole result, and the last of equal ones wins."""
    windows = onnx_windows(x.shape[2:], kernel_shape, strides, pads)
    shape: Sequence[Size] = output_shape or (*x.shape[:2], *map(Window.length, windows, x.shape[2:]))
    return scatter(full([product(shape)], 0, x.dtype), flatten(indices), flatten(x), 0).reshape(*shape)


@rule("onnx.LRN")
@at_least_f32
def onnx_local_response_norm(
    x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, bias: float = 1.0
) -> Tensor:
    """Divide by a power of the mean square of the neighbouring channels."""
    window = Window(size).padded_by(size - 1, odd_one_after=True)
    return x / power(bias + alpha / size * sum(slide(x * x, 1, window), 2), beta)
