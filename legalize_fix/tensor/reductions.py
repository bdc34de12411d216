"""Reductions, and what is built directly on them."""

from __future__ import annotations

import math
from collections.abc import Sequence

from legalize_fix.ir.types import boolean, f32, i32, i64
from legalize_fix.tensor.core import Tensor, build, full, promote, where, widened
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import exp, isfinite, isnan
from legalize_fix.tensor.layout import along, iota
from legalize_fix.tensor.sizes import Size, axis_of, product

Axes = int | Sequence[int] | None


def axes_of(axes: Axes, rank: int) -> list[int]:
    """Sorted and non-negative. None means all."""
    named = range(rank) if axes is None else [axes] if isinstance(axes, int) else axes
    return sorted({axis_of(axis, rank) for axis in named} & set(range(rank)))


def all_if_none_named(axes: Axes) -> Axes:
    """To most of ATen's reductions an empty list means every axis."""
    return None if axes == [] else axes


def count(x: Tensor, axes: Axes) -> Size:
    """How many elements a reduction over these axes combines."""
    return product(x.shape[axis] for axis in axes_of(axes, x.ndim))


def _reduce(name: str, x: Tensor, axes: Axes, keepdims: bool) -> Tensor:
    axes = axes_of(axes, x.ndim)
    shape = tuple(1 if axis in axes else size for axis, size in enumerate(x.shape))
    long = [axis for axis in axes if x.shape[axis] != 1]
    if any(x.shape[axis] == 0 for axis in axes):
        require(name in ("sum", "prod"), f"the {name}imum of no elements is undefined")
        reduced = full(shape, int(name == "prod"), x.dtype)
    else:
        reduced = build(shape, x.dtype, lambda e: e.reduce(name, x.value, long, shape)) if long else x
    return reduced if keepdims else reduced.reshape(*(n for axis, n in enumerate(shape) if axis not in axes))


def _accumulate(name: str, x: Tensor, axes: Axes, keepdims: bool) -> Tensor:
    dtype = x.dtype if x.dtype.is_float else i64
    return _reduce(name, x.to(widened(dtype)), axes, keepdims).to(dtype)


def sum(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    return _accumulate("sum", x, axes, keepdims)


def prod(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    return _accumulate("prod", x, axes, keepdims)


def mean(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    dtype = x.dtype if x.dtype.is_float else f32
    total, size = sum(promote(x, widened(dtype)), axes, keepdims=keepdims), count(x, axes)
    return full(total.shape, math.nan, dtype) if size == 0 else (total / size).to(dtype)


def any_of(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    return _reduce("sum" if x.is_empty else "max", x.to(boolean).to(i32), axes, keepdims) > 0


def all_of(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    return ~any_of(~x.to(boolean), axes, keepdims=keepdims)


def _extreme(name: str, x: Tensor, axes: Axes, keepdims: bool) -> Tensor:
    is_narrow_integer = not x.dtype.is_float and x.dtype.bits < 32
    return _reduce(name, x.to(i32) if is_narrow_integer else x, axes, keepdims).to(x.dtype)


def amax(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    return _extreme("max", x, axes, keepdims)


def amin(x: Tensor, axes: Axes = None, *, keepdims: bool = False) -> Tensor:
    return _extreme("min", x, axes, keepdims)


def first_true(mask: Tensor, axis: int, *, keepdims: bool = False) -> Tensor:
    """The position of the first true element, or the axis's size if there is none."""
    size = mask.shape[axis] if mask.ndim else 1
    return amin(where(mask, along(iota(size), axis, mask.ndim), size), axis, keepdims=keepdims)


def argmax(x: Tensor, axis: int, *, keepdims: bool = False) -> Tensor:
    """The first of equal maxima, or the first NaN."""
    return first_true((x == amax(x, axis, keepdims=True)) | isnan(x), axis, keepdims=keepdims)


def argmin(x: Tensor, axis: int, *, keepdims: bool = False) -> Tensor:
    return first_true((x == amin(x, axis, keepdims=True)) | isnan(x), axis, keepdims=keepdims)


def peak(x: Tensor, axes: Axes) -> Tensor:
    """What to subtract before `exp`, so that nothing overflows: the maximum if that is finite."""
    if x.is_empty:
        return sum(x, axes, keepdims=True)
    largest = _reduce("finite_max", x, axes, keepdims=True)
    return where(isfinite(largest), largest, 0)


def softmax(x: Tensor, axes: Axes, *, zero_if_masked: bool = False) -> Tensor:
    """Where every element is -inf the result is NaN, or with `zero_if_masked`, as in attention, 0."""
    wide = x.to(widened(x.dtype))
    weights = exp(wide - peak(wide, axes))
    total = sum(weights, axes, keepdims=True)
    total = where(total == math.inf, math.nan, total)
    return (weights / (where(total == 0, 1, total) if zero_if_masked else total)).to(x.dtype)
