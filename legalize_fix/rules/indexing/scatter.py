"""Scatters along one axis. They all become one plain `scatter_reduce`, which a target may then lack too."""

from __future__ import annotations

from typing import Literal

from legalize_fix.rules import Step, rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Op,
    Size,
    Tensor,
    agree,
    along,
    as_tensor,
    at_least_f32,
    axis_of,
    emit,
    i32,
    i64,
    replaced,
    require,
    where,
    with_rank,
)
from legalize_fix.tensor.lib.indexing import Aggregation, aggregate, scatter_elements, stretched, wrapped
from legalize_fix.tensor.lib.scatter import ATEN_NAMES, is_small_scatter, scatter_by_comparison, scatter_by_sort
from legalize_fix.tensor.sizes import declared

Reduce = Literal["sum", "prod", "mean", "amax", "amin"]

_SCATTER_REDUCE = "torch.aten.scatter_reduce.two"
_COMBINERS = {name: combiner for combiner, name in ATEN_NAMES.items()}
_AGGREGATIONS: dict[str, Aggregation] = {**_COMBINERS, "mean": "mean", "add": "add", "multiply": "mul"}


def _is_plain(op: Op) -> bool:
    """Where it is plain: no mean, `include_self`, 32 bits or more, and indices as wide as the other operands."""
    x, dim, index, src, reduce, include_self = op.operands
    if not (all(isinstance(each, Tensor) and each.ndim and not each.is_empty for each in (x, index, src))):
        return False
    if not (isinstance(dim, int) and -x.ndim <= dim < x.ndim == index.ndim):
        return False
    fits = declared(replaced(x.shape, dim)) == declared(replaced(index.shape, dim)) and agree(index.shape, src.shape)
    return fits and include_self is True and reduce in _COMBINERS and x.dtype.bits >= 32 and index.dtype in (i32, i64)


def _is_not_plain(op: Op) -> bool:
    """Where it takes a mean, leaves out `self`, has narrow types, or has indices for only a part of an operand."""
    return not _is_plain(op) or op.operands[2].dtype != i64


def _is_a_plain_sum(op: Op) -> bool:
    """Where it is a plain sum."""
    return _is_plain(op) and op.operands[4] == "sum"


@rule(*names("aten.scatter.src aten.scatter.value aten.scatter.reduce aten.scatter.value_reduce"))
def scatter(
    x: Tensor, dim: int, index: Tensor, src: Tensor | float | Size, reduce: Literal["add", "multiply"] | None = None
) -> Tensor:
    """Write as a plain `scatter_reduce`.

    To replace elements, it finds the last update of each with a maximum and gathers that one. So repeated
    indices give what PyTorch gives on the CPU.
    """
    updates = src if isinstance(src, Tensor) else as_tensor(src, x.dtype).broadcast_to(*index.shape)
    return scatter_elements(x, index, updates, dim, _AGGREGATIONS[reduce] if reduce else "replace")


@rule("torch.aten.scatter_add")
def scatter_add(x: Tensor, dim: int, index: Tensor, src: Tensor) -> Tensor:
    """Write as a plain `scatter_reduce` that sums, in f32 if the type is narrower."""
    return scatter_elements(x, index, src, dim, "add")


@rule(_SCATTER_REDUCE, when=_is_not_plain)
def scatter_reduce(
    x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: Reduce, include_self: bool = True
) -> Tensor:
    """Write as a plain `scatter_reduce`, with a second one to count the updates where that is needed."""
    return scatter_elements(x, index, src, dim, _AGGREGATIONS[reduce], include_self=include_self)


@rule(_SCATTER_REDUCE, when=_is_a_plain_sum, step=Step.RESPELL)
def scatter_sum_as_scatter_add(x: Tensor, dim: int, index: Tensor, src: Tensor, *_: object) -> Tensor:
    """Spell a scattered sum as `scatter_add`, which the StableHLO back end lowers to its own scatter."""
    result: Tensor = emit("torch.aten.scatter_add", x, axis_of(dim, x.ndim), index, src, like=x)
    return result


@rule(_SCATTER_REDUCE, when=_is_plain, step=Step.LAST_RESORT)
def scatter_by_comparing(x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, _include_self: bool) -> Tensor:
    """Scatter without a scatter op: each element selects its own updates from all of them, and reduces those.

    That is one comparison for each element and each index along the axis, so it stops at 2^26 of them. Dynamic
    sizes have no limit.
    """
    require(is_small_scatter(x, index, dim), "it would take more than 2^26 comparisons")
    index, src, given = stretched(x, index, src, axis_of(dim, x.ndim))
    return scatter_by_comparison(x, index if given is None else where(given, index, -1), src, dim, _COMBINERS[reduce])


@rule(_SCATTER_REDUCE, when=_is_plain, step=Step.LAST_RESORT)
def scatter_by_sorting(x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: str, _include_self: bool) -> Tensor:
    """Scatter without a scatter op, at any static size: sort the updates by index, and total each run of them.

    For n updates along the axis it emits about log(n)^2 steps, each of which handles them all.
    """
    require(None not in declared([*x.shape, *index.shape, *src.shape]), "a size is dynamic")
    return scatter_by_sort(x, index, src, dim, _COMBINERS[reduce])


def _write_slices(
    x: Tensor, dim: int, index: Tensor, source: Tensor, how: Aggregation, include_self: bool = True
) -> Tensor:
    rows = with_rank(x, 1)
    places = along(wrapped(index, rows.shape[axis_of(dim, x.ndim)]), dim, rows.ndim)
    return aggregate(rows, places, source, dim, how, include_self=include_self).reshape(*x.shape)


@rule("torch.aten.index_add")
@at_least_f32
def index_add(x: Tensor, dim: int, index: Tensor, source: Tensor, alpha: float = 1) -> Tensor:
    """Scatter the sum of whole slices, each scaled by `alpha`."""
    return _write_slices(x, dim, index, source if alpha == 1 else source * alpha, "add")


@rule("torch.aten.index_copy", "torch.aten.index_fill.int_Scalar", "torch.aten.index_fill.int_Tensor")
def index_copy(x: Tensor, dim: int, index: Tensor, source: Tensor | float | Size) -> Tensor:
    """Scatter whole slices, or one number over them. Where an index repeats, the last slice wins."""
    return _write_slices(x, dim, index, as_tensor(source, x.dtype), "replace")


@rule("torch.aten.index_reduce")
def index_reduce(
    x: Tensor, dim: int, index: Tensor, source: Tensor, reduce: Reduce, include_self: bool = True
) -> Tensor:
    """Scatter whole slices, and combine those that meet."""
    return _write_slices(x, dim, index, source, _AGGREGATIONS[reduce], include_self)
