"""ATen's reductions. Narrow floats accumulate in f32, and integers in i64.

To most of them an empty list of axes means every axis.
"""

from __future__ import annotations

from collections.abc import Sequence

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names, stem
from legalize_fix.tensor import (
    Axes,
    DType,
    Op,
    Results,
    Size,
    Tensor,
    all_of,
    amax,
    amin,
    any_of,
    argmax,
    argmin,
    as_floats,
    at_least_f32,
    flatten,
    isnan,
    mean,
    prod,
    require,
    sqrt,
    sum,
    where,
    widened,
)
from legalize_fix.tensor.lib.broadcasting import may_be_one
from legalize_fix.tensor.lib.scans import logsumexp
from legalize_fix.tensor.lib.statistics import variance
from legalize_fix.tensor.precision import cast_first
from legalize_fix.tensor.reductions import all_if_none_named

_TOTALS = {"sum": sum, "prod": prod, "mean": mean, "amax": amax, "amin": amin}
_SPREADS = "var std var_mean std_mean"


@rule(*names("aten.sum.dim_IntList aten.prod.dim_int aten.mean.dim aten.amax aten.amin"))
def reduce_axes(op: Op, x: Tensor, axes: Axes, keepdims: bool = False, dtype: DType | None = None) -> Tensor:
    """Convert first, and reduce in a type that every target has, over the axes that are longer than 1."""
    return _TOTALS[stem(op.name)](cast_first(x, dtype), all_if_none_named(axes), keepdims=keepdims)


@rule("torch.aten.sum", "torch.aten.prod", "torch.aten.mean")
def reduce_everything(op: Op, x: Tensor, dtype: DType | None = None) -> Tensor:
    """Convert first, and reduce over every axis by name."""
    return reduce_axes(op, x, None, False, dtype)


@rule("torch.prims.sum", "torch.prims.prod", "torch.prims.amax", "torch.prims.amin")
def prims_reduction(op: Op, x: Tensor, axes: Axes, dtype: DType | None = None) -> Tensor:
    """Spell it as the ATen reduction."""
    return reduce_axes(op, x, axes, False, dtype)


@rule("torch.aten.sum_to_size")
def sum_to_shape(x: Tensor, shape: Sequence[Size]) -> Tensor:
    """Add up over the axes that a broadcast from this shape would have stretched."""
    padded = [*[1] * (x.ndim - len(shape)), *shape]
    is_known = all(size in (1, old) or not may_be_one(size) for size, old in zip(padded, x.shape))
    require(is_known, "a size is dynamic, and only the run will tell whether its axis is added up")
    return sum(x, [axis for axis, size in enumerate(padded) if size == 1]).reshape(*shape)


@rule(*names("aten.all aten.all.dim aten.all.dims aten.any aten.any.dim aten.any.dims"))
def all_or_any(op: Op, x: Tensor, axes: Axes = None, keepdims: bool = False) -> Tensor:
    """Take a maximum of zeros and ones. Here an empty list of axes reduces nothing."""
    return (all_of if stem(op.name) == "all" else any_of)(x, axes, keepdims=keepdims)


@rule("torch.aten.count_nonzero", "torch.aten.count_nonzero.dim_IntList")
def count_nonzero(x: Tensor, axes: Axes = None) -> Tensor:
    """Compare with zero, and add up."""
    return sum(x != 0, all_if_none_named(axes))


@rule("torch.aten.max", "torch.aten.min")
def overall_extreme(op: Op, x: Tensor) -> Tensor:
    """Reduce over every axis by name."""
    return (amax if stem(op.name) == "max" else amin)(x)


@rule("torch.aten.max.dim", "torch.aten.min.dim")
def extreme_with_position(op: Op, x: Tensor, axis: int, keepdims: bool = False) -> Results:
    """Reduce, and find the first position that holds the result, or the first NaN."""
    extreme, locate = (amax, argmax) if stem(op.name) == "max" else (amin, argmin)
    return extreme(x, axis, keepdims=keepdims), locate(x, axis, keepdims=keepdims)


@rule("torch.aten.argmax", "torch.aten.argmin")
def position_of_extreme(op: Op, x: Tensor, axis: int | None = None, keepdims: bool = False) -> Tensor:
    """Find the first position that holds the extreme, or the first NaN. With no axis, in the flattened tensor."""
    locate = argmax if stem(op.name) == "argmax" else argmin
    if axis is None:
        return locate(flatten(x), 0).reshape(*[1] * (x.ndim if keepdims else 0))
    return locate(x, axis, keepdims=keepdims)


@rule("torch.aten.aminmax")
def both_extremes(x: Tensor, axis: int | None = None, keepdims: bool = False) -> Results:
    """Take the minimum and the maximum apart."""
    return amin(x, axis, keepdims=keepdims), amax(x, axis, keepdims=keepdims)


@rule("torch.aten.nansum", "torch.aten.nanmean")
def skip_nans(op: Op, x: Tensor, axes: Axes = None, keepdims: bool = False, dtype: DType | None = None) -> Tensor:
    """Add up with zero in place of each NaN. The mean divides by the number of other elements."""
    axes, numbers = all_if_none_named(axes), cast_first(where(isnan(x), 0, x), dtype)
    total = sum(numbers.to(widened(numbers.dtype)), axes, keepdims=keepdims)
    return total if stem(op.name) == "nansum" else total / sum((~isnan(x)).to(total.dtype), axes, keepdims=keepdims)


@rule(
    *names("""aten.var.correction aten.var.dim aten.std.correction aten.std.dim aten.var_mean.correction
        aten.var_mean.dim aten.std_mean.correction aten.std_mean.dim prims.var""")
)
@at_least_f32
def spread(op: Op, x: Tensor, axes: Axes = None, correction: float = 1, keepdims: bool = False) -> Results:
    """Subtract the mean, and average the squares over the count less the correction."""
    axes = all_if_none_named(axes)
    squared = variance(x, axes, correction, keepdims=keepdims)
    return sqrt(squared) if stem(op.name).startswith("std") else squared, mean(x, axes, keepdims=keepdims)


@rule("torch.aten.var", "torch.aten.std", "torch.aten.var_mean", "torch.aten.std_mean")
def overall_spread(op: Op, x: Tensor, unbiased: bool = True) -> Results:
    """Subtract the mean of all elements, and average the squares."""
    return spread(op, x, None, unbiased)


@rule("torch.aten.logsumexp", "torch.aten.special_logsumexp")
@as_floats
def log_of_summed_exponentials(x: Tensor, axes: Axes, keepdims: bool = False) -> Tensor:
    """Subtract the maximum before `exp` and add it back after `log`, so that nothing overflows."""
    return logsumexp(x, all_if_none_named(axes), keepdims=keepdims)
