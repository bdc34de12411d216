"""Padding in every mode, and at any rank. The widths must be constants."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import Decline, Op, Tensor, axis_of, pad, require
from legalize_fix.tensor.lib.padding import Mode, Widths, aten_widths, crop, extend, fill_border

_MODES: dict[str | int, Mode] = {
    "reflect": "reflect",
    "replicate": "edge",
    "circular": "wrap",
    0: "reflect",
    1: "edge",
    2: "wrap",
}


def _by_axis(x: Tensor, axes: Sequence[int], widths: Widths) -> Widths:
    require(len(axes) == len(widths), f"it has widths for {len(widths)} axes, and pads {len(axes)}")
    named = {axis_of(axis, x.ndim): pair for axis, pair in zip(axes, widths)}
    return [named.get(axis, (0, 0)) for axis in range(x.ndim)]


@rule("torch.aten.constant_pad_nd")
def pad_by_concatenation(x: Tensor, widths: Sequence[int], value: float = 0) -> Tensor:
    """Join blocks of the value to each axis, and slice for a negative width."""
    return crop(fill_border(x, aten_widths(widths), value), aten_widths(widths))


@rule("torch.aten.pad", "torch.aten._pad_enum")
def pad_in_mode(
    x: Tensor,
    widths: Sequence[int],
    mode: Literal["constant", "reflect", "replicate", "circular", 0, 1, 2, 3] = "constant",
    value: float = 0,
) -> Tensor:
    """Join slices of the tensor to its ends: mirrored, repeated or from the far side. A dynamic axis is gathered.

    A negative width cuts after the other side is padded, except in circular padding, where it cuts first.
    """
    pairs = aten_widths(widths)
    if mode not in _MODES:
        return pad(x, pairs, value)
    if _MODES[mode] == "wrap":
        return extend(crop(x, pairs), pairs, "wrap")
    return crop(extend(x, pairs, _MODES[mode]), pairs)


@rule(
    *names("""aten.reflection_pad1d aten.reflection_pad2d aten.reflection_pad3d aten.replication_pad1d
        aten.replication_pad2d aten.replication_pad3d""")
)
def pad_from_border(op: Op, x: Tensor, widths: Sequence[int]) -> Tensor:
    """Join mirrored slices, or copies of the outermost one, to each end of each axis."""
    return pad_in_mode(x, widths, "reflect" if "reflection" in op.name else "replicate")


@rule("torch.aten._pad_circular")
def pad_circularly(x: Tensor, widths: Sequence[int]) -> Tensor:
    """Join a slice from the far side to each end of each axis."""
    return pad_in_mode(x, widths, "circular")


@rule("onnx.Pad")
def onnx_pad(
    x: Tensor,
    widths: Sequence[int] | None = None,
    fill: Tensor | None = None,
    axes: Sequence[int] | None = None,
    *,
    mode: Literal["constant", "edge", "reflect", "wrap"] = "constant",
    pads: Sequence[int] | None = None,
    value: float = 0,
) -> Tensor:
    """Cut for the negative widths, then join a border to each axis. Its constant may be a run-time value."""
    widths = pads if widths is None else widths
    if widths is None:
        raise Decline("it has no widths")
    half = len(widths) // 2
    pairs = _by_axis(x, range(x.ndim) if axes is None else axes, list(zip(widths[:half], widths[half:])))
    if mode != "constant":
        return extend(crop(x, pairs), pairs, mode)
    return crop(fill_border(x, pairs, value if fill is None or fill.is_empty else fill), pairs)


@rule("onnx.CenterCropPad")
def center_crop_or_pad(x: Tensor, shape: Sequence[int], *, axes: Sequence[int] | None = None) -> Tensor:
    """Slice or pad both ends of each axis alike. An odd element is cut from, or added to, the far end."""
    axes = range(x.ndim) if axes is None else axes
    require(len(axes) == len(shape), f"it has {len(shape)} sizes for {len(axes)} axes")
    growths = [size - int(x.shape[axis_of(axis, x.ndim)]) for axis, size in zip(axes, shape)]
    return pad(x, _by_axis(x, axes, [(int(growth / 2), growth - int(growth / 2)) for growth in growths]))
