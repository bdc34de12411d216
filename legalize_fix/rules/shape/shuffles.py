"""Ops that repeat elements or change their order, in a way that does not depend on their values."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from math import comb
from typing import Literal

import numpy as np

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import stem
from legalize_fix.tensor import (
    Op,
    Size,
    Tensor,
    along,
    axis_of,
    constant,
    flatten,
    full,
    i64,
    iota,
    length,
    product,
    repeat,
    require,
    show,
    stack,
    sum,
    take,
    with_rank,
)
from legalize_fix.tensor.counting import size_from
from legalize_fix.tensor.lib.broadcasting import stretch_to
from legalize_fix.tensor.lib.rearrange import depth_to_space, roll, space_to_depth, tile
from legalize_fix.tensor.lib.scans import cumsum
from legalize_fix.tensor.lib.sorting import searchsorted

_MOST_LISTED_POSITIONS = 2**14


@rule("torch.aten.roll")
def roll_as_slices(x: Tensor, shifts: Sequence[int], axes: Sequence[int] = ()) -> Tensor:
    """Cut each axis in two, and join the parts the other way round. With no axes, the flattened tensor rolls."""
    if not axes:
        return roll_as_slices(flatten(x), shifts, [0]).reshape(*x.shape)
    require(len(shifts) == len(axes), f"it has {len(shifts)} shifts for {len(axes)} axes")
    for shift, axis in zip(shifts, axes):
        x = roll(x, shift, axis)
    return x


@rule("torch.aten.fft_fftshift", "torch.aten.fft_ifftshift")
def center_frequencies(op: Op, x: Tensor, axes: Sequence[int] | None = None) -> Tensor:
    """Roll each axis by half its size, or back."""
    direction = 1 if stem(op.name) == "fft_fftshift" else -1
    for axis in range(x.ndim) if axes is None else axes:
        x = roll(x, direction * (length(x, axis) // 2), axis)
    return x


@rule("torch.aten.repeat", "torch.aten.tile")
def tile_by_broadcast(x: Tensor, counts: Sequence[Size]) -> Tensor:
    """Broadcast along a new axis before each repeated one, and merge the two."""
    return tile(x, counts)


@rule("torch.aten.repeat_interleave.self_int", "torch.aten.repeat_interleave.self_Tensor")
def repeat_each(op: Op, x: Tensor, counts: Size | Tensor, axis: int | None = None, total: Size | None = None) -> Tensor:
    """Broadcast if all elements have one count. Otherwise gather, at positions found from the counts' running total.

    Without `output_size`, counts that are known only at run time give a dynamic size, which not every target has.
    """
    x, axis = (flatten(x), 0) if axis is None or x.ndim == 0 else (x, axis_of(axis, x.ndim))
    if not isinstance(counts, Tensor):
        return repeat(x, counts, axis)
    return take(x, _owners(op, stretch_to(counts, [x.shape[axis]]), axis, total), axis)


@rule("torch.aten.repeat_interleave.Tensor")
def repeat_positions(op: Op, counts: Tensor, total: Size | None = None) -> Tensor:
    """Look each position of the result up in the running total of the counts."""
    return _owners(op, counts, 0, total)


def _owners(op: Op, counts: Tensor, axis: int, total: Size | None) -> Tensor:
    if total is None:
        total = size_from(sum(counts), op.result_types[0], axis)
    return searchsorted(cumsum(counts, 0), iota(total), right=True)


@rule("torch.aten.kron")
def kronecker_product(a: Tensor, b: Tensor) -> Tensor:
    """Repeat each element of the first factor, tile the second, and multiply."""
    a, b = with_rank(a, b.ndim), with_rank(b, a.ndim)
    tiles = tile(b, a.shape)
    for axis, size in enumerate(b.shape):
        a = repeat(a, size, axis)
    return a * tiles


@rule("torch.aten.meshgrid", "torch.aten.meshgrid.indexing")
def coordinate_grids(vectors: Sequence[Tensor], indexing: Literal["ij", "xy"] = "ij") -> list[Tensor]:
    """Broadcast each vector along its own axis of the grid. In "xy" the first two trade axes."""
    axes = list(range(len(vectors)))
    if indexing == "xy":
        axes[:2] = reversed(axes[:2])
    shape = [vectors[axis].size for axis in axes]
    return [along(x, axis, len(axes)).broadcast_to(*shape) for x, axis in zip(vectors, axes)]


@rule("torch.aten.cartesian_prod")
def cartesian_product(vectors: Sequence[Tensor]) -> Tensor:
    """Flatten the coordinate grids, and stack them as columns."""
    return vectors[0] if len(vectors) == 1 else stack([flatten(grid) for grid in coordinate_grids(vectors)], 1)


@rule("torch.aten.combinations")
def listed_combinations(x: Tensor, chosen: int = 2, with_replacement: bool = False) -> Tensor:
    """Gather at a table of all the combinations, which may have up to 16,384 entries."""
    if chosen == 0:
        return full([0], 0, x.dtype)
    size = length(x, 0)
    require(chosen <= _MOST_LISTED_POSITIONS, f"it chooses {chosen:,} elements; the limit is 16,384")
    entries = chosen * comb(size + chosen - 1 if with_replacement else size, chosen)
    require(entries <= _MOST_LISTED_POSITIONS, f"its table has {entries:,} entries; the limit is 16,384")
    choose = itertools.combinations_with_replacement if with_replacement else itertools.combinations
    return take(x, constant(np.array([*choose(range(size), chosen)], int).reshape(-1, chosen), i64), 0)


@rule("torch.aten.channel_shuffle", "torch.aten.native_channel_shuffle")
def shuffle_channels(x: Tensor, groups: int) -> Tensor:
    """See the channels as a matrix with a row for each group, and transpose it."""
    require(x.ndim > 2 and groups > 0, f"{show(x.shape)} has no channels to put in {groups} groups")
    grouped = x.reshape(x.shape[0], groups, x.shape[1] // groups, product(x.shape[2:]))
    return grouped.transpose(0, 2, 1, 3).reshape(*x.shape)


@rule("torch.aten.pixel_shuffle", "torch.aten.pixel_unshuffle")
def shuffle_pixels(op: Op, x: Tensor, block: int) -> Tensor:
    """Trade channels for blocks of pixels, or back, with a transpose between two reshapes."""
    require(x.ndim >= 3, f"{show(x.shape)} has no channels, height and width")
    trade = depth_to_space if stem(op.name) == "pixel_shuffle" else space_to_depth
    return trade(x, block, channels_first=True)
