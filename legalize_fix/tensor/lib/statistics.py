"""Variances and norms, computed in the float type that they are given."""

from __future__ import annotations

from math import inf

from legalize_fix.tensor.core import Tensor, as_tensor
from legalize_fix.tensor.elementary import maximum, sqrt
from legalize_fix.tensor.lib.transcendental import power
from legalize_fix.tensor.reductions import Axes, amax, amin, count, mean, sum


def variance(x: Tensor, axes: Axes, correction: float = 0, *, keepdims: bool = False) -> Tensor:
    """In two passes: one pass cancels to nothing when the mean is large."""
    deviation = x - mean(x, axes, keepdims=True)
    if not correction:
        return mean(deviation * deviation, axes, keepdims=keepdims)
    squares, size = sum(deviation * deviation, axes, keepdims=keepdims), count(x, axes)
    if isinstance(size, int):
        return squares / max(size - correction, 0)
    return squares / maximum(as_tensor(size, x.dtype) - correction, 0)


def vector_norm(x: Tensor, order: float, axes: Axes, *, keepdims: bool = False) -> Tensor:
    if order == 0:
        return sum((x != 0).to(x.dtype), axes, keepdims=keepdims)
    if order == 1 or count(x, axes) == 1:
        return sum(abs(x), axes, keepdims=keepdims)
    if order == 2:
        return sqrt(sum(x * x, axes, keepdims=keepdims))
    if abs(order) == inf:
        return (amax if order > 0 else amin)(abs(x), axes, keepdims=keepdims)
    return power(sum(power(abs(x), order), axes, keepdims=keepdims), 1 / order)
