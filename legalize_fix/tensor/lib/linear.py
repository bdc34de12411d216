"""The linear layer that recurrent, transformer and fused ops are built from."""

from __future__ import annotations

from legalize_fix.tensor.core import Tensor, result_type, widened
from legalize_fix.tensor.layout import flatten
from legalize_fix.tensor.sizes import declared


def linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`x @ weight.T + bias`."""
    rows = x if x.ndim < 3 or None in declared(x.shape) else flatten(x, 0, -2)  # one product, not one for each sample
    product = (rows.to(widened(x.dtype)) @ weight.mT).reshape(*x.shape[:-1], weight.shape[0])
    return (product if bias is None else product + bias).to(result_type(x, weight))
