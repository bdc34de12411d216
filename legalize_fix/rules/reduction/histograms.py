"""Histograms: find each element's bin, and add its weight there with a scatter."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import mul

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Op,
    Results,
    Size,
    Tensor,
    along,
    amax,
    amin,
    as_tensor,
    at_least_f32,
    boolean,
    clip,
    flatten,
    full,
    i32,
    i64,
    length,
    maximum,
    minimum,
    product,
    quotient,
    require,
    sum,
    to_index,
    where,
)
from legalize_fix.tensor.counting import size_from
from legalize_fix.tensor.lib.ranges import linspace
from legalize_fix.tensor.lib.scatter import scatter
from legalize_fix.tensor.lib.sorting import searchsorted

Bins = Sequence[Tensor] | Sequence[int] | int


def _tally(bins: Tensor, size: Size, weights: Tensor | None, counted: Tensor | None = None) -> Tensor:
    """Without weights it counts in integers, which stay exact where a float would stop growing."""
    amounts = full((), 1, i32) if weights is None else flatten(weights)
    return scatter(full([size], 0, amounts.dtype), bins, amounts, 0, "add", mask=counted)


def _extent(x: Tensor, given: Sequence[float] | None, margin: float) -> tuple[Tensor, Tensor]:
    """The given range, or else the data's. One that is a single point gets a margin on each side."""
    if given is None and not x.is_empty:
        low, high = amin(x), amax(x)
        return where(low == high, low - margin, low), where(low == high, high + margin, high)
    first, last = given or (0, 1)
    require(first <= last, f"the range from {first} to {last} runs backwards")
    margin = margin if first == last else 0
    return as_tensor(first - margin, x.dtype), as_tensor(last + margin, x.dtype)


@rule("torch.aten.histc")
@at_least_f32
def equal_bins(x: Tensor, bins: int = 100, first: float = 0, last: float = 0) -> Tensor:
    """Scale each element to the number of its bin, and count. NaN and elements out of range are left out."""
    x = flatten(x)
    low, high = _extent(x, None if first == last else (first, last), 1)
    inside = (x >= low) & (x <= high)
    scaled, width = where(inside, x - low, 0) * bins, high - low
    # A target that divides by way of a reciprocal can fall just short of a whole quotient.
    estimate = quotient(scaled, width)
    number = where((estimate + 1) * width <= scaled, estimate + 1, estimate)
    return _tally(minimum(to_index(number), bins - 1), bins, None, inside)


@rule("torch.aten.bincount")
def count_each_integer(op: Op, x: Tensor, weights: Tensor | None = None, least_size: int = 0) -> Tensor:
    """Add each element's weight at its own value.

    The size of the result depends on the largest element, so the target needs dynamic sizes unless the type gives it.
    """
    size = least_size if x.is_empty else size_from(maximum(amax(x).to(i64) + 1, least_size), op.result_types[0], 0)
    return _tally(x, size, weights)


def _columns(points: Tensor) -> list[Tensor]:
    return [flatten(points[..., axis]) for axis in range(length(points, -1))]


def _edges(columns: Sequence[Tensor], bins: Bins, limits: Sequence[float] | None) -> list[Tensor]:
    each: Sequence[Tensor | int] = [bins] * len(columns) if isinstance(bins, int) else bins
    require(len(each) == len(columns), f"it has bins for {len(each)} of {len(columns)} coordinates")
    return [
        given
        if isinstance(given, Tensor)
        else linspace(*_extent(x, limits[2 * axis : 2 * axis + 2] if limits else None, 0.5), given + 1)
        for axis, (x, given) in enumerate(zip(columns, each))
    ]


def _histogram(columns: Sequence[Tensor], edges: Sequence[Tensor], weights: Tensor | None, density: bool) -> Tensor:
    shape = [length(edge, 0) - 1 for edge in edges]
    cell, inside = full((), 0, i64), full((), True, boolean)
    for x, edge, size in zip(columns, edges, shape):
        cell = cell * size + clip(searchsorted(edge, x, right=True) - 1, 0, size - 1)
        inside = inside & (x >= edge[0]) & (x <= edge[-1])
    totals = _tally(cell, product(shape), weights, inside).reshape(*shape).to(columns[0].dtype)
    if not density:
        return totals
    widths = (along(edge[1:] - edge[:-1], axis, len(shape)) for axis, edge in enumerate(edges))
    return totals / sum(totals) / reduce(mul, widths)


@rule("torch.aten.histogram.bin_ct")
@at_least_f32
def histogram_over_range(
    x: Tensor, bins: int, limits: Sequence[float] | None = None, weights: Tensor | None = None, density: bool = False
) -> Results:
    """Space the edges evenly, and search them for each element. The last bin includes its right edge."""
    [edges] = _edges([x], bins, limits)
    return histogram_over_edges(x, edges, weights, density)


@rule("torch.aten.histogram.bins_tensor")
@at_least_f32
def histogram_over_edges(x: Tensor, edges: Tensor, weights: Tensor | None = None, density: bool = False) -> Results:
    """Search the edges for each element. The last bin includes its right edge."""
    return _histogram([flatten(x)], [edges], weights, density), edges


@rule(
    *names("""aten.histogramdd aten.histogramdd.int_bins aten.histogramdd.TensorList_bins
        aten._histogramdd_from_bin_cts""")
)
@at_least_f32
def joint_histogram(
    points: Tensor,
    bins: Bins,
    limits: Sequence[float] | None = None,
    weights: Tensor | None = None,
    density: bool = False,
) -> Results:
    """Search each coordinate's edges, and count the cells of the flattened grid."""
    columns = _columns(points)
    edges = _edges(columns, bins, limits)
    return _histogram(columns, edges, weights, density), edges


@rule("torch.aten._histogramdd_from_bin_tensors")
@at_least_f32
def joint_histogram_over_edges(
    points: Tensor, edges: Sequence[Tensor], weights: Tensor | None = None, density: bool = False
) -> Tensor:
    """Search the given edges for each coordinate, and count the cells of the flattened grid."""
    return _histogram(_columns(points), edges, weights, density)


@rule("torch.aten._histogramdd_bin_edges")
def joint_histogram_edges(
    points: Tensor, bins: Sequence[int], limits: Sequence[float] | None = None, *_weights_and_density: object
) -> list[Tensor]:
    """Space each coordinate's edges evenly, over the given range or the data's."""
    return _edges(_columns(points), bins, limits)
