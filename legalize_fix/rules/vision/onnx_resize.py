"""ONNX's Resize, and its forerunner Upsample."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Decline,
    Op,
    Size,
    Tensor,
    along,
    axis_of,
    ceil,
    constant,
    f32,
    floor,
    i64,
    iota,
    note,
    repeat,
    require,
    static,
    take,
    where,
    widened,
)
from legalize_fix.tensor.lib.resampling import LINEAR, Real, as_real, cubic, inside, pick, resample, scaled

Transform = Literal[
    "half_pixel",
    "half_pixel_symmetric",
    "pytorch_half_pixel",
    "align_corners",
    "asymmetric",
    "tf_half_pixel_for_nn",
    "tf_crop_and_resize",
]
Rounding = Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
Policy = Literal["stretch", "not_larger", "not_smaller"]

_MOST_LISTED_SILENTLY, _MOST_LISTED = 1 << 12, 1 << 20


@dataclass(frozen=True)
class _Axis:
    index: int
    length: Size
    count: Size
    scale: Real
    transform: Transform
    crop: tuple[Real, Real] = (0, 1)

    @property
    def is_static(self) -> bool:
        return all(isinstance(each, int | float) for each in (self.length, self.count, self.scale, *self.crop))

    @property
    def is_unchanged(self) -> bool:
        numbers = [each for each in (self.scale, *self.crop) if not isinstance(each, Tensor)]
        return self.count == self.length and numbers == [1, 0, 1]

    def source(self, places: Any) -> Any:
        """Where these places of the result lie in the input. They are a tensor, or if all is static, an array."""
        length, count = as_real(self.length, f32), as_real(self.count, f32)
        is_single = count == 1
        centres = (places + 0.5) / self.scale
        match self.transform:
            case "half_pixel":
                return centres - 0.5
            case "half_pixel_symmetric":
                return length / 2 * (1 - count / (self.scale * length)) + centres - 0.5
            case "pytorch_half_pixel":
                return (centres - 0.5) * (count != 1)
            case "tf_half_pixel_for_nn":
                return centres
            case "asymmetric":
                return places / self.scale
            case "align_corners":
                return places * (length - 1) / (count - 1 + is_single)
        start, end = self.crop  # a single place lies in the middle
        return (places + 0.5 * is_single) * (end - start) * (length - 1) / (count - 1 + is_single) + start * (
            length - 1
        )


def _is_an_early_resize(op: Op) -> bool:
    """Upsample, and the Resize of opset 10."""
    return op.name == "onnx.Upsample" or len(op.operand_types) == 2


def _is_a_later_resize(op: Op) -> bool:
    """From opset 11 on."""
    return not _is_an_early_resize(op)


@rule("onnx.Resize", when=_is_a_later_resize)
def onnx_resize(
    op: Op,
    x: Tensor,
    roi: Tensor | None = None,
    scales: Sequence[float] | None = None,
    sizes: Sequence[int] | Tensor | None = None,
    *,
    mode: Literal["nearest", "linear", "cubic"] = "nearest",
    coordinate_transformation_mode: Transform = "half_pixel",
    nearest_mode: Rounding = "round_prefer_floor",
    cubic_coeff_a: float = -0.75,
    antialias: bool = False,
    exclude_outside: bool = False,
    extrapolation_value: float = 0.0,
    axes: Sequence[int] | None = None,
    keep_aspect_ratio_policy: Policy = "stretch",
) -> Tensor:
    """Resize one axis at a time: gather the neighbours of each position, and weigh them.

    The scales must be constant. So must the sizes, unless the result's type states them. Integers are resized
    only in the mode "nearest", since runtimes round the others differently. Unless that mode only repeats each
    element, it lists the indices of an axis, up to a million.
    """
    chosen = [axis_of(axis, x.ndim) for axis in axes or range(x.ndim)]
    extents = _extents(op, x, chosen, scales, sizes, keep_aspect_ratio_policy)
    crops = _crops(roi, len(chosen)) if coordinate_transformation_mode == "tf_crop_and_resize" else None
    plan = [
        _Axis(index, x.shape[index], count, scale, coordinate_transformation_mode, crops[i] if crops else (0, 1))
        for i, (index, (count, scale)) in enumerate(zip(chosen, extents))
    ]
    plan = [axis for axis in plan if not axis.is_unchanged]
    for axis in plan:
        if mode == "nearest":
            x = _nearest(x, axis, nearest_mode)
        else:
            x, kernel = x.to(widened(x.dtype)), LINEAR if mode == "linear" else cubic(cubic_coeff_a)
            stretch = _stretch(axis) if antialias else 1
            positions = axis.source(iota(axis.count, x.dtype))
            x = resample(x, axis.index, positions, kernel, stretch=stretch, exclude_outside=exclude_outside)
    for axis in plan if crops else ():
        x = where(along(_is_in_the_input(axis), axis.index, x.ndim), x, extrapolation_value)
    return x


@rule("onnx.Upsample", "onnx.Resize", when=_is_an_early_resize)
def onnx_upsample(
    op: Op,
    x: Tensor,
    factors: Sequence[float] | None = None,
    *,
    mode: Literal["nearest", "linear"] = "nearest",
    scales: Sequence[float] | None = None,
) -> Tensor:
    """Resize with asymmetric coordinates. As in ONNX Runtime, "nearest" rounds up on an axis that shrinks."""
    for index, (count, scale) in enumerate(_extents(op, x, range(x.ndim), factors or scales, None, "stretch")):
        axis = _Axis(index, x.shape[index], count, scale, "asymmetric")
        if axis.is_unchanged:
            continue
        if mode == "nearest":
            x = _nearest(x, axis, "ceil" if _stretch(axis) > 1 else "floor")
        else:
            x = resample(x.to(widened(x.dtype)), index, axis.source(iota(count, widened(x.dtype))), LINEAR)
    return x


def _extents(
    op: Op,
    x: Tensor,
    axes: Sequence[int],
    scales: Sequence[float] | None,
    sizes: Sequence[int] | Tensor | None,
    policy: Policy,
) -> list[tuple[Size, Real]]:
    """The result's size, and the scale, for each axis."""
    lengths, stated = [x.shape[axis] for axis in axes], op.result_types[0].shape or [None] * x.ndim
    declared = [stated[axis] for axis in axes]
    if isinstance(sizes, Tensor):
        require(policy == "stretch" and None not in declared, "its sizes are known only at run time")
        sizes = static(declared)
    require(len(sizes or scales or ()) == len(axes), f"it needs a size or a scale for each of {len(axes)} axes")
    if not sizes:
        require(min(scales or ()) > 0, "a scale is not positive")
        return [(_count(n, scale, size), scale) for n, scale, size in zip(lengths, scales or (), declared)]
    require(0 not in lengths, "an axis to resize has no elements")
    if policy == "stretch":
        return [(size, size / as_real(length, f32)) for size, length in zip(sizes, lengths)]
    scale = (min if policy == "not_larger" else max)(size / length for size, length in zip(sizes, static(lengths)))
    return [(math.floor(scale * length + 0.5), scale) for length in static(lengths)]


def _count(length: Size, scale: float, declared: int | None) -> Size:
    """Tools disagree on a product that is all but whole, so there the declared size decides."""
    if declared and (not isinstance(length, int) or math.isclose(declared, length * scale, rel_tol=f32.epsilon)):
        return declared
    return scaled(length, scale)


def _crops(roi: Tensor | None, count: int) -> list[tuple[Real, Real]]:
    if roi is None or roi.shape != (2 * count,):
        raise Decline(f"tf_crop_and_resize needs a roi with a start and an end for each of {count} axes")
    bounds = roi.to(widened(roi.dtype)) if roi.constant is None else roi.constant.tolist()
    return [(bounds[i], bounds[count + i]) for i in range(count)]


def _stretch(axis: _Axis) -> float:
    if isinstance(axis.scale, Tensor):
        raise Decline("antialiasing needs static lengths")
    return max(1 / axis.scale, 1)


def _nearest(x: Tensor, axis: _Axis, rounding: Rounding) -> Tensor:
    """Static indices are found here, in f64: a target's division may land on the wrong side of a tie."""
    shift = {"round_prefer_floor": -0.5, "round_prefer_ceil": 0.5}.get(rounding, 0)
    is_up = rounding in ("ceil", "round_prefer_floor")
    if not axis.is_static:
        return pick(x, axis.index, (ceil if is_up else floor)(axis.source(iota(axis.count, f32)) + shift))
    length, count = static([axis.length, axis.count])
    indices = (np.ceil if is_up else np.floor)(axis.source(np.arange(count)) + shift).clip(0, length - 1)
    if np.array_equal(indices, np.arange(length).repeat(count // length)):
        return repeat(x, count // length, axis.index)
    require(count <= _MOST_LISTED, f"it would list {count:,} indices, and {_MOST_LISTED:,} is the limit")
    if count > _MOST_LISTED_SILENTLY:
        note(f"the file now lists the {count:,} indices of an axis")
    return take(x, constant(indices.astype(np.int64), i64), axis.index)


def _is_in_the_input(axis: _Axis) -> Tensor:
    if not axis.is_static:
        return inside(axis.source(iota(axis.count, f32)), axis.length)
    positions = axis.source(np.arange(int(axis.count)))
    kept, places = np.flatnonzero((positions >= 0) & (positions <= int(axis.length) - 1)).tolist(), iota(axis.count)
    return (places >= min(kept, default=1)) & (places <= max(kept, default=0))
