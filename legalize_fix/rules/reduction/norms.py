"""Vector norms, and the matrix norms that need no singular values."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Axes,
    DType,
    Tensor,
    amax,
    amin,
    at_least_f32,
    axis_of,
    isfinite,
    require,
    sum,
    where,
    widened,
)
from legalize_fix.tensor.lib.broadcasting import broadcasting
from legalize_fix.tensor.lib.statistics import vector_norm
from legalize_fix.tensor.precision import cast_first
from legalize_fix.tensor.reductions import all_if_none_named


def _widened(x: Tensor, dtype: DType | None) -> Tensor:
    x = cast_first(x, dtype)
    require(x.dtype.is_float, f"a norm needs floats, and its input is {x.dtype}")
    return x.to(widened(x.dtype))


@rule(*names("aten.linalg_vector_norm aten.norm.Scalar aten.norm.ScalarOpt_dim aten.norm.ScalarOpt_dim_dtype"))
def p_norm(
    x: Tensor, order: float = 2, axes: Axes = None, keepdims: bool = False, dtype: DType | None = None
) -> Tensor:
    """Take the p-th root of the sum of p-th powers. Order 0 counts, and an infinite order takes an extreme."""
    return vector_norm(_widened(x, dtype), order, all_if_none_named(axes), keepdims=keepdims)


@rule("torch.aten.norm.ScalarOpt_dtype")
def overall_p_norm(x: Tensor, order: float = 2, dtype: DType | None = None) -> Tensor:
    """Convert, and take the norm of all elements."""
    return p_norm(x, order, None, False, dtype)


@rule("torch.aten.frobenius_norm.dim")
def frobenius_norm(x: Tensor, axes: Axes, keepdims: bool = False) -> Tensor:
    """Take the root of the sum of squares."""
    return p_norm(x, 2, axes, keepdims)


@rule("torch.aten.dist")
@at_least_f32
@broadcasting
def norm_of_difference(x: Tensor, y: Tensor, order: float = 2) -> Tensor:
    """Subtract, and take the norm of all elements."""
    return p_norm(x - y, order)


@rule("torch.aten.linalg_matrix_norm", "torch.aten.linalg_matrix_norm.str_ord", "torch.aten.linalg_norm.ord_str")
def matrix_norm_by_sums(
    x: Tensor, order: float | str, axes: Sequence[int] = (-2, -1), keepdims: bool = False, dtype: DType | None = None
) -> Tensor:
    """Take the largest or smallest sum of a column's or a row's magnitudes, or the Frobenius norm."""
    require(len(axes) == 2 <= x.ndim, f"the axes {list(axes)} are not those of a matrix")
    require(order in ("fro", 1, -1, inf, -inf), f"the matrix norm of order {order!r} needs singular values")
    if isinstance(order, str):
        return p_norm(x, 2, axes, keepdims, dtype)
    sums = sum(abs(_widened(x, dtype)), axes[abs(order) == inf], keepdims=True)
    extreme = sum if sums.is_empty else amax if order > 0 else amin
    return extreme(sums, axes, keepdims=keepdims)


@rule("torch.aten.linalg_norm")
def vector_or_matrix_norm(
    x: Tensor,
    order: float | None = None,
    axes: Sequence[int] | None = None,
    keepdims: bool = False,
    dtype: DType | None = None,
) -> Tensor:
    """Take a matrix norm if it has an order and two axes, and otherwise a vector norm."""
    if order is not None and len(axes or x.shape) == 2:
        return matrix_norm_by_sums(x, order, axes or (0, 1), keepdims, dtype)
    return p_norm(x, 2 if order is None else order, axes, keepdims, dtype)


@rule("torch.aten.renorm")
@at_least_f32
def limit_norms(x: Tensor, order: float, axis: int, limit: float) -> Tensor:
    """Scale down each slice of the axis whose norm is above the limit."""
    others = [other for other in range(x.ndim) if other != axis_of(axis, x.ndim)]
    norms = vector_norm(x, order, others, keepdims=True)
    return x * where(norms > limit, limit / (norms + 1e-7), 1)


@rule("onnx.LpNormalization")
@at_least_f32
def lp_normalization(x: Tensor, *, axis: int = -1, p: int = 2) -> Tensor:
    """Divide by the norm along an axis. A slice of zeros stays zero, where IREE's own lowering gives NaN.

    The slice is first scaled by its largest magnitude, so that the squares neither overflow nor vanish.
    """
    largest = amax(abs(x), axis, keepdims=True)
    scaled = x / where(isfinite(largest) & (largest > 0), largest, 1)
    return where(largest == 0, 0, scaled / vector_norm(scaled, p, axis, keepdims=True))
