"""Reducing windows of the last axes. It goes one axis at a time, so a k x k window costs 2k and not k * k."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from legalize_fix.ir.types import DType, i32
from legalize_fix.tensor.core import Operand, Tensor, full, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import isnan, minimum, quotient
from legalize_fix.tensor.layout import along, expand_dims, iota, pad, take
from legalize_fix.tensor.lib.windows import Window, slide
from legalize_fix.tensor.reductions import amax, amin, sum
from legalize_fix.tensor.sizes import Dim, Size, product, show

#: Turns one axis of a tensor into two, the bins and their members, with a number to fill the gaps.
Bins = Callable[[Tensor, int, float], Tensor]


def sliding(windows: Sequence[Window], lengths: Sequence[Size], ceil_mode: bool = False) -> list[Bins]:
    def bins(window: Window) -> Bins:
        return lambda x, axis, fill: slide(x, axis, window, fill)

    return [*map(bins, fitted(windows, lengths, ceil_mode))]


def fitted(windows: Sequence[Window], lengths: Sequence[Size], ceil_mode: bool) -> list[Window]:
    return [w.rounded_up(n) if ceil_mode and w.stride > 1 else w for w, n in zip(windows, lengths)]


def adaptive(count: int) -> Bins:
    """`count` equal parts of the axis, each widened to whole elements."""

    def bins(x: Tensor, axis: int, fill: float) -> Tensor:
        length = x.shape[axis]
        if count == 1:
            return expand_dims(x, axis)
        if isinstance(length, int) and length % count == 0:
            return slide(x, axis, Window(length // count, length // count))
        starts, ends = _adaptive_bounds(length, count)
        members = starts[:, None] + iota(length // count + 2)
        is_member = (members < ends[:, None])[(..., *[None] * (x.ndim - axis - 1))]
        return where(is_member, take(x, minimum(members, length - 1), axis), fill)

    require(count > 0, f"it asks for {count} bins")
    return bins


def _adaptive_bounds(length: Size, count: int) -> tuple[Tensor, Tensor]:
    edges = iota(count) * length
    return quotient(edges, count), quotient(edges + (length + (count - 1)), count)


def pool(x: Tensor, bins: Sequence[Bins], reduce: Callable[[Tensor, int], Tensor], fill: float = 0) -> Tensor:
    for axis, split in _last_first(x, bins):
        x = reduce(split(x, axis, fill), axis + 1)
    return x


def max_pool(x: Tensor, bins: Sequence[Bins]) -> tuple[Tensor, Tensor]:
    """The maxima, and their row-major positions in the pooled axes: as in PyTorch, the first maximum or last NaN."""
    lengths, nowhere = x.shape[-len(bins) :], i32.highest
    positions = iota(product(lengths), i32).reshape(*[1] * (x.ndim - len(bins)), *lengths)
    for axis, split in _last_first(x, bins):
        members, places = split(x, axis, x.dtype.lowest), split(positions, axis, nowhere)
        x = amax(members, axis + 1)
        positions = amin(where(members == expand_dims(x, axis + 1), places, nowhere), axis + 1)
        if x.dtype.is_float:
            positions = where(isnan(x), amax(where(isnan(members), places, -1), axis + 1), positions)
    return x, positions


def average_pool(
    x: Tensor, windows: Sequence[Window], ceil_mode: bool, count_padding: bool, divisor: int | None = None
) -> Tensor:
    """Integers are divided towards zero."""
    lengths = x.shape[-len(windows) :]
    total = pool(x, sliding(windows, lengths, ceil_mode), sum)
    counts = window_sizes(windows, lengths, ceil_mode, count_padding, total.dtype) if divisor is None else divisor
    return total / counts if x.dtype.is_float else quotient(total, counts)


def adaptive_average(x: Tensor, counts: Sequence[int]) -> Tensor:
    require(x.dtype.is_float, f"it averages floats, and its input is {x.dtype}")
    total = pool(x, [*map(adaptive, counts)], sum)
    for axis, count in enumerate(counts, -len(counts)):
        starts, ends = _adaptive_bounds(x.shape[axis], count)
        total = total / along((ends - starts).to(i32), axis, x.ndim)
    return total


def window_sizes(
    windows: Sequence[Window], lengths: Sequence[Size], ceil_mode: bool, count_padding: bool, dtype: DType
) -> Operand:
    """How many elements count at each place. What `ceil_mode` adds beyond the padding never does."""
    sizes: Tensor | int = 1
    for axis, (window, grown, length) in enumerate(zip(windows, fitted(windows, lengths, ceil_mode), lengths)):
        may_overhang = grown != window and (isinstance(grown.after, Dim) or grown.after > window.after)
        if not may_overhang and (count_padding or window.padding == (0, 0)):
            sizes = sizes * window.size
        else:
            counted = pad(full([length], 1, dtype), [window.padding], int(count_padding))
            members = slide(counted, 0, replace(window, before=0, after=grown.after - window.after))
            sizes = sizes * along(sum(members, 1), axis, len(windows))
    return sizes


def _last_first(x: Tensor, bins: Sequence[Bins]) -> list[tuple[int, Bins]]:
    require(x.ndim >= len(bins), f"{show(x.shape)} does not have {len(bins)} axes to pool")
    return list(enumerate(bins, x.ndim - len(bins)))[::-1]
