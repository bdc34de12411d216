"""Convolution whose kernel reads at learned offsets."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from legalize_fix.rules import rule
from legalize_fix.tensor import Tensor, agree, along, at_least_f32, constant, i32, product, require, show, static
from legalize_fix.tensor.emitters.base import afford
from legalize_fix.tensor.lib.convolution import apply_filters, with_bias
from legalize_fix.tensor.lib.resampling import LINEAR
from legalize_fix.tensor.lib.sampling import sample
from legalize_fix.tensor.lib.windows import Window, aten_windows, onnx_windows


@rule("onnx.DeformConv")
@at_least_f32
def onnx_deform_conv(
    x: Tensor,
    weight: Tensor,
    offsets: Tensor,
    bias: Tensor | None = None,
    mask: Tensor | None = None,
    *,
    kernel_shape: Sequence[int] = (),
    strides: Sequence[int] = (),
    pads: Sequence[int] = (),
    dilations: Sequence[int] = (),
    group: int = 1,
    offset_group: int = 1,
) -> Tensor:
    """Interpolate the input where each element of the kernel lands, and multiply those patches by the weights."""
    windows = onnx_windows(x.shape[2:], kernel_shape or static(weight.shape[2:]), strides, pads, dilations)
    return with_bias(apply_filters(_deformed_patches(x, offsets, mask, windows, offset_group), weight, group), bias)


@rule("torch.torchvision.deform_conv2d")
@at_least_f32
def deform_conv(
    x: Tensor,
    weight: Tensor,
    offsets: Tensor,
    mask: Tensor,
    bias: Tensor,
    stride_h: int,
    stride_w: int,
    pad_h: int,
    pad_w: int,
    dilation_h: int,
    dilation_w: int,
    groups: int,
    offset_groups: int,
    use_mask: bool,
) -> Tensor:
    """As `onnx-deform-conv`, for torchvision's op."""
    windows = aten_windows(2, static(weight.shape[2:]), [stride_h, stride_w], [pad_h, pad_w], [dilation_h, dilation_w])
    columns = _deformed_patches(x, offsets, mask if use_mask else None, windows, offset_groups)
    return with_bias(apply_filters(columns, weight, groups), bias)


def _deformed_patches(
    x: Tensor, offsets: Tensor, mask: Tensor | None, windows: Sequence[Window], groups: int
) -> Tensor:
    """[batch, channels, taps, *places]. Each group of channels has its own offsets, and counts as an image."""
    (batch, channels, *lengths), rank = x.shape, len(windows)
    afford(constant_bytes=4 * rank * math.prod(window.size for window in windows))
    kernel = np.indices([window.size for window in windows]).reshape(rank, -1)
    taps, places = kernel.shape[1], [*map(Window.count, windows, lengths)]
    fits = groups > 0 and agree(offsets.shape, [batch, groups * taps * rank, *places])
    require(fits, f"offsets of {show(offsets.shape)} do not fit {taps} kernel elements at {show(places)} places")
    images, count = batch * groups, taps * product(places)
    offsets, points = offsets.reshape(images, taps, rank, *places), []
    for i, (window, length) in enumerate(zip(windows, lengths)):
        within = along(constant(kernel[i] * window.dilation, i32), 0, rank + 1)
        regular = within + along(window.starts(length).to(i32), i + 1, rank + 1)
        points.append((regular + offsets[:, :, i]).reshape(images, count))
    columns = sample(x.reshape(images, channels // groups, *lengths), points, LINEAR)
    columns = columns if mask is None else columns * mask.reshape(images, 1, count)
    return columns.reshape(batch, channels, taps, *places)
