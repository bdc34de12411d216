"""Writing to positions that are known only at run time."""

from __future__ import annotations

from typing import Literal

from legalize_fix.ir.types import DType, i32, i64
from legalize_fix.tensor import reductions
from legalize_fix.tensor.core import Operand, Tensor, as_tensor, full, where, widened
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import maximum, minimum
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.layout import along, concatenate, expand_dims, iota, slice_along, take, take_along_axis
from legalize_fix.tensor.op import emit, note
from legalize_fix.tensor.sizes import Size, axis_of, broadcast_shapes, product, replaced

Combiner = Literal["add", "mul", "max", "min"]
Reduction = Literal["replace", Combiner]

MOST_COMPARISONS = 2**28
_ATEN_NAMES = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin"}


def one_hot(indices: Tensor, size: Size, axis: int = -1) -> Tensor:
    """A mask with a new axis of this size, true at each index. An index outside it matches nothing."""
    return expand_dims(indices.to(i64), axis) == along(iota(size), axis, indices.ndim + 1)


def identity(combiner: Combiner, dtype: DType) -> float:
    """The number that changes nothing."""
    return {"add": 0, "mul": 1, "max": dtype.lowest, "min": dtype.highest}[combiner]


def scatter(
    x: Tensor,
    indices: Tensor,
    updates: Operand,
    axis: int,
    reduction: Reduction = "replace",
    *,
    mask: Tensor | None = None,
) -> Tensor:
    """As `numpy.put_along_axis`, but each update is combined with what is there. In "replace" the last one wins.

    `indices` has the rank of `x`. It, `updates` and `mask` broadcast to each other, and on the other axes to `x`.
    Where `mask` is false the update is dropped; all other indices lie in `0 <= i < size`.
    This is the target's own scatter, which is rewritten in its turn if the target has none.
    """
    axis, size, updates = axis_of(axis, x.ndim), x.shape[axis], as_tensor(updates, x.dtype)
    indices = indices.to(i64) if mask is None else where(mask, indices.to(i64), size)
    count = broadcast_shapes(indices.shape, updates.shape)[axis]
    indices = indices.broadcast_to(*replaced(indices.shape, axis, count))
    updates = updates.broadcast_to(*replaced(x.shape, axis, count))
    if x.is_empty or updates.is_empty:
        return x
    if reduction == "replace":
        nobody = full(replaced(indices.shape, axis, size), -1, i32)
        last = _combine(nobody, indices, along(iota(count, i32), axis, x.ndim), axis, "max", spills=mask is not None)
        return where(last < 0, x, _pick(updates, maximum(last, 0), axis))
    wide = i32 if x.dtype.bits < 32 and not x.dtype.is_float else widened(x.dtype)
    return _combine(x.to(wide), indices, updates.to(wide), axis, reduction, spills=mask is not None).to(x.dtype)


def _pick(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    is_vector = all(size == 1 for size in replaced(indices.shape, axis))
    return take(x, indices.reshape(indices.shape[axis]), axis) if is_vector else take_along_axis(x, indices, axis)


def _combine(x: Tensor, indices: Tensor, updates: Tensor, axis: int, combiner: Combiner, *, spills: bool) -> Tensor:
    """With `spills`, an index may be one past the end: no native scatter drops it, so it gets a place to land."""
    if active().container != "vtensor":
        return scatter_by_comparison(x, indices, updates, axis, combiner)
    size, shape = x.shape[axis], replaced(x.shape, axis, indices.shape[axis])
    if spills:
        x = concatenate([x, full(replaced(x.shape, axis, 1), 0, x.dtype)], axis)
    operands = x, axis, indices.broadcast_to(*shape), updates.broadcast_to(*shape), _ATEN_NAMES[combiner], True
    result: Tensor = emit("torch.aten.scatter_reduce.two", *operands, like=x)
    return slice_along(result, axis, 0, int(size)) if spills else result


def scatter_by_comparison(x: Tensor, indices: Tensor, updates: Tensor, axis: int, combiner: Combiner) -> Tensor:
    """A scatter in the core algebra: each element selects its own updates from all of them, and reduces those."""
    axis = axis_of(axis, x.ndim)
    cost = x.size * indices.shape[axis]
    if isinstance(cost, int):
        require(cost <= MOST_COMPARISONS, f"without a scatter op it takes {cost:,} comparisons; the limit is 2^28")
    note("the target has no such scatter, so each element is compared with each index along the axis")
    shape = x.shape
    if x.ndim > 3:
        spread = replaced(shape, axis, indices.shape[axis])
        x, indices, updates = (
            each.reshape(product(shape[:axis]), each.shape[axis], product(shape[axis + 1 :]))
            for each in (x, indices.broadcast_to(*spread), updates.broadcast_to(*spread))
        )
        axis = 1
    mine = where(one_hot(indices, x.shape[axis], axis), expand_dims(updates, axis), identity(combiner, x.dtype))
    return combine(x, _REDUCTIONS[combiner](mine, axis + 1), combiner).to(x.dtype).reshape(*shape)


_REDUCTIONS = {"add": reductions.sum, "mul": reductions.prod, "max": reductions.amax, "min": reductions.amin}


def combine(a: Tensor, b: Tensor, combiner: Combiner) -> Tensor:
    if combiner in ("max", "min"):
        return maximum(a, b) if combiner == "max" else minimum(a, b)
    return a + b if combiner == "add" else a * b
