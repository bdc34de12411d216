"""Convolution over any number of spatial axes, as sliding windows and a matrix product."""

from __future__ import annotations

from collections.abc import Sequence

from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.layout import flatten
from legalize_fix.tensor.reductions import sum
from legalize_fix.tensor.sizes import agree, product, show
from legalize_fix.tensor.windows import Window, overlap_add, patches


def convolve(x: Tensor, weight: Tensor, windows: Sequence[Window], groups: int = 1) -> Tensor:
    """Correlate [batch, channels, *lengths], padded with zeros, with [filters, channels / groups, *kernel].

    The input exists once for each tap of the kernel. Integers are summed in their own type, so widen them first.
    """
    require(x.ndim == weight.ndim == len(windows) + 2, f"{show(weight.shape)} is no kernel for {show(x.shape)}")
    return apply_filters(patches(x, windows), weight, groups)


def apply_filters(columns: Tensor, weight: Tensor, groups: int) -> Tensor:
    """[batch, channels, taps, *places] as [batch, filters, *places]."""
    (batch, channels, _, *places), filters = columns.shape, weight.shape[0]
    fits = groups > 0 and filters % groups == 0 and agree([channels], [weight.shape[1] * groups])
    require(fits, f"a weight of {show(weight.shape)} does not fit the input's channels in {groups} groups")
    depth = product(weight.shape[1:])
    matrices = weight.reshape(groups, filters // groups, depth)
    return _product(matrices, columns.reshape(batch, groups, depth, product(places))).reshape(batch, filters, *places)


def convolve_transposed(
    x: Tensor, weight: Tensor, windows: Sequence[Window], lengths: Sequence[int], groups: int = 1
) -> Tensor:
    """The transpose of `convolve` with this weight: [batch, filters, *places] as [batch, channels, *lengths]."""
    (batch, filters, *places), kernel = x.shape, product(weight.shape[2:])
    fits = x.ndim == weight.ndim and groups > 0 and agree([filters], weight.shape[:1]) and filters % groups == 0
    require(fits, f"a weight of {show(weight.shape)} does not fit {show(x.shape)} in {groups} groups")
    matrices = flatten(weight, 1).reshape(groups, filters // groups, weight.shape[1] * kernel).mT
    columns = _product(matrices, x.reshape(batch, groups, filters // groups, product(places)))
    return overlap_add(columns.reshape(batch, groups * weight.shape[1], kernel, *places), windows, lengths)


def _product(matrices: Tensor, columns: Tensor) -> Tensor:
    """A depthwise filter is a single row, which matrix units have no use for."""
    return sum(matrices.mT * columns, -2, keepdims=True) if matrices.shape[-2] == 1 else matrices @ columns
