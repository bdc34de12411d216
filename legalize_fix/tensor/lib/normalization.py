"""The statistics that normalization layers take. They are always f32 or wider."""

from __future__ import annotations

from legalize_fix.tensor.core import Tensor, widened
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import rsqrt
from legalize_fix.tensor.layout import along
from legalize_fix.tensor.lib import statistics
from legalize_fix.tensor.reductions import Axes, mean
from legalize_fix.tensor.sizes import Size, product, show


def moments(x: Tensor, axes: Axes) -> tuple[Tensor, Tensor]:
    """The mean and the biased variance."""
    x = x.to(widened(x.dtype))
    return mean(x, axes, keepdims=True), statistics.variance(x, axes, keepdims=True)


def standardize(x: Tensor, axes: Axes, eps: float) -> tuple[Tensor, Tensor, Tensor]:
    """The standardized tensor, its mean and its inverse standard deviation."""
    x = x.to(widened(x.dtype))
    center, variance = moments(x, axes)
    inverse = rsqrt(variance + eps)
    return (x - center) * inverse, center, inverse


def standardize_groups(x: Tensor, groups: Size, eps: float) -> tuple[Tensor, Tensor, Tensor]:
    """The same for each sample's runs of channels. The statistics are [batch, groups]."""
    require(x.ndim >= 2, f"{show(x.shape)} has no channel axis")
    grouped = x.reshape(x.shape[0], groups, x.shape[1] // groups * product(x.shape[2:]))
    standard, center, inverse = standardize(grouped, -1, eps)
    return standard.reshape(*x.shape), center[..., 0], inverse[..., 0]


def standardize_with(x: Tensor, center: Tensor, variance: Tensor, eps: float) -> Tensor:
    """By statistics that are given, one for each channel."""
    return (x - along(center, 1, x.ndim)) * along(rsqrt(variance + eps), 1, x.ndim)


def divide_by_rms(x: Tensor, axes: Axes, eps: float) -> tuple[Tensor, Tensor]:
    """The quotient, and the inverse of the root mean square."""
    x = x.to(widened(x.dtype))
    inverse = rsqrt(mean(x * x, axes, keepdims=True) + eps)
    return x * inverse, inverse


def affine(x: Tensor, weight: Tensor | None, bias: Tensor | None) -> Tensor:
    scaled = x if weight is None else x * weight
    return scaled if bias is None else scaled + bias


def affine_by_channel(x: Tensor, weight: Tensor | None, bias: Tensor | None) -> Tensor:
    return affine(x, *(None if vector is None else along(vector, 1, x.ndim) for vector in (weight, bias)))


def all_but_channels(x: Tensor) -> list[int]:
    return [0, *range(2, x.ndim)]
