"""ONNX's Resize, and its forerunner Upsample."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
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
    as_tensor,
    axis_of,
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
    to_index,
    where,
    widened,
)
from legalize_fix.tensor.counting import numbers_in, sizes_in
from legalize_fix.tensor.elementary import divide_exactly
from legalize_fix.tensor.emitters.base import active, afford
from legalize_fix.tensor.lib.resampling import LINEAR, Kernel, Real, as_real, cubic, inside, pick, resample, scaled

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

_FINEST_EXACT_SCALE = 16  # times a multiple of 1/16, any length that a model has is exact in f32
_TIE = 1e-6  # ONNX Runtime takes a position this near to a half for one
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

    def source(self, places: Any, divide: Callable[[Any, Any], Any] = operator.truediv) -> Any:
        """Where these places of the result lie in the input. They are a tensor, or if all is static, an array.

        The steps are ONNX Runtime's, in its order: their rounding decides on which side of an element a place falls.
        """
        length, count = as_real(self.length, f32), as_real(self.count, f32)
        is_single = count == 1
        centres = divide(places + 0.5, self.scale)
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
                return divide(places, self.scale)
            case "align_corners":
                return divide(places * (length - 1), count - 1 + is_single)
        start, end = self.crop
        places = places + 0.5 * is_single  # a single place lies in the middle
        return divide(places * (end - start) * (length - 1), count - 1 + is_single) + start * (length - 1)

    def positions(self) -> Any:
        """The source of every place, in f32. A static axis gives an array, which no target's rounding can change."""
        if not self.is_static:
            return self.source(iota(self.count, f32), divide_exactly)
        afford(constant_bytes=8 * int(self.count))
        return self.source(np.arange(int(self.count), dtype=np.float32))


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
    scales: Sequence[float] | Tensor | None = None,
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

    Lengths, scales and sizes may be known only at run time. Antialiasing needs a constant scale, and keeping the
    aspect ratio constant sizes. Integers are resized only in the mode "nearest", since runtimes round the others
    differently. That mode picks the elements that ONNX Runtime does. Unless it only repeats each one, it lists
    the indices of a static axis, up to a million.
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
            kernel = LINEAR if mode == "linear" else cubic(cubic_coeff_a)
            x = _interpolated(x, axis, kernel, _stretch(axis) if antialias else 1, exclude_outside)
    for axis in plan if crops else ():
        x = where(along(_is_in_the_input(axis), axis.index, x.ndim), x, extrapolation_value)
    return x


@rule("onnx.Upsample", "onnx.Resize", when=_is_an_early_resize)
def onnx_upsample(
    op: Op,
    x: Tensor,
    factors: Sequence[float] | Tensor | None = None,
    *,
    mode: Literal["nearest", "linear"] = "nearest",
    scales: Sequence[float] | None = None,
) -> Tensor:
    """Resize with asymmetric coordinates. As in ONNX Runtime, "nearest" rounds up on an axis that shrinks."""
    for index, (count, scale) in enumerate(
        _extents(op, x, range(x.ndim), scales if factors is None else factors, None, "stretch")
    ):
        axis = _Axis(index, x.shape[index], count, scale, "asymmetric")
        if axis.is_unchanged:
            continue
        if mode == "nearest":
            x = _nearest(x, axis, "floor" if op.name == "onnx.Upsample" or _stretch(axis) == 1 else "ceil")
        else:
            x = _interpolated(x, axis, LINEAR)
    return x


def _extents(
    op: Op,
    x: Tensor,
    axes: Sequence[int],
    scales: Sequence[Real] | Tensor | None,
    sizes: Sequence[Size] | Tensor | None,
    policy: Policy,
) -> list[tuple[Size, Real]]:
    """The result's size, and the scale, for each axis."""
    lengths, stated = [x.shape[axis] for axis in axes], op.result_types[0].shape or [None] * x.ndim
    declared = [stated[axis] for axis in axes]
    scales = numbers_in(scales) if isinstance(scales, Tensor) else scales or ()
    if isinstance(sizes, Tensor):
        require(policy == "stretch", "it keeps the aspect ratio, and its sizes are known only at run time")
        sizes = [size if known is None else known for size, known in zip(sizes_in(sizes), declared)]
    require(len(sizes or scales) == len(axes), f"it needs a size or a scale for each of {len(axes)} axes")
    if not sizes:
        require(all(isinstance(scale, Tensor) or scale > 0 for scale in scales), "a scale is not positive")
        return [(_count(n, scale, size), scale) for n, scale, size in zip(lengths, scales, declared)]
    require(0 not in lengths, "an axis to resize has no elements")
    if policy == "stretch":
        return [(size, _scale(length, size)) for size, length in zip(sizes, lengths)]
    ratios = [size / length for size, length in zip(static(sizes), static(lengths))]
    scale = min(ratios) if policy == "not_larger" else max(ratios)
    return [(math.floor(scale * length + 0.5), scale) for length in static(lengths)]


def _scale(length: Size, count: Size) -> Real:
    if isinstance(length, int) and isinstance(count, int):
        return count / length
    return 1 if count == length else divide_exactly(count, length)


def _count(length: Size, scale: Real, declared: int | None) -> Size:
    """ONNX Runtime multiplies in f32. Tools disagree on a product that is all but whole, so a declared size decides."""
    if isinstance(length, int) and not isinstance(scale, Tensor):
        is_near = declared and math.isclose(declared, length * scale, rel_tol=f32.epsilon)
        return declared if declared and is_near else int(np.float32(length) * np.float32(scale))
    if declared is not None:
        return declared
    if not isinstance(scale, Tensor) and (scale * _FINEST_EXACT_SCALE) % 1 == 0:
        return scaled(length, scale)
    return active().size_from(to_index(as_tensor(length, f32) * scale).value)


def _crops(roi: Tensor | None, count: int) -> list[tuple[Real, Real]]:
    if roi is None or roi.shape != (2 * count,):
        raise Decline(f"tf_crop_and_resize needs a roi with a start and an end for each of {count} axes")
    bounds = roi.to(widened(roi.dtype)) if roi.constant is None else roi.constant.tolist()
    return [(bounds[i], bounds[count + i]) for i in range(count)]


def _stretch(axis: _Axis) -> float:
    if isinstance(axis.scale, Tensor):
        raise Decline("it depends on whether an axis shrinks, which is known only at run time")
    return max(1 / axis.scale, 1)


def _interpolated(x: Tensor, axis: _Axis, kernel: Kernel, stretch: float = 1, exclude_outside: bool = False) -> Tensor:
    x = x.to(widened(x.dtype))
    positions = axis.source(iota(axis.count, x.dtype))
    resampled = resample(x, axis.index, positions, kernel, stretch=stretch, exclude_outside=exclude_outside)
    if not isinstance(axis.scale, Tensor) or axis.index >= 2 or axis.transform == "tf_crop_and_resize":
        return resampled
    # A batch or channel axis seldom changes. Then an infinity must not reach its neighbour, as 0 times itself.
    return where(axis.scale == 1, pick(x, axis.index, iota(axis.count)), resampled)


def _rounded(positions: Any, rounding: Rounding) -> Any:
    below = floor(positions) if isinstance(positions, Tensor) else np.floor(positions)
    past_half = positions - below - 0.5
    match rounding:
        case "floor":
            return below
        case "ceil":
            return below + (positions > below)
        case "round_prefer_floor":
            return below + (past_half > _TIE)
    return below + (past_half >= -_TIE)


def _nearest(x: Tensor, axis: _Axis, rounding: Rounding) -> Tensor:
    if not axis.is_static:
        return pick(x, axis.index, _rounded(axis.positions(), rounding))
    length, count = static([axis.length, axis.count])
    indices = _rounded(axis.positions(), rounding).clip(0, length - 1)
    if np.array_equal(indices, np.arange(length).repeat(count // length)):
        return repeat(x, count // length, axis.index)
    require(count <= _MOST_LISTED, f"it would list {count:,} indices, and {_MOST_LISTED:,} is the limit")
    if count > _MOST_LISTED_SILENTLY:
        note(f"the file now lists the {count:,} indices of an axis")
    return take(x, constant(indices.astype(np.int64), i64), axis.index)


def _is_in_the_input(axis: _Axis) -> Tensor:
    if not axis.is_static:
        return inside(axis.positions(), axis.length)
    positions = axis.positions()
    kept, places = np.flatnonzero((positions >= 0) & (positions <= int(axis.length) - 1)).tolist(), iota(axis.count)
    return (places >= min(kept, default=1)) & (places <= max(kept, default=0))
