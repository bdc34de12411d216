"""ATen's scatters: writing elements to run-time positions along one axis."""

from __future__ import annotations

from typing import Literal

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import Tensor, agree, replaced, require
from legalize_fix.tensor.scatter import Combiner, scatter_by_comparison

_COMBINERS: dict[str, Combiner] = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min"}


@rule("torch.aten.scatter_reduce.two", step=Step.LAST_RESORT)
def scatter_by_comparing(
    x: Tensor, dim: int, index: Tensor, src: Tensor, reduce: Literal["sum", "prod", "amax", "amin"], include_self: bool
) -> Tensor:
    """Scatter on a target that has no scatter: each element selects its own updates, and reduces them."""
    plain = include_self and x.ndim and agree(index.shape, src.shape)
    require(plain and agree(replaced(x.shape, dim), replaced(src.shape, dim)), "it is not a plain scatter")
    return scatter_by_comparison(x, index, src, dim, _COMBINERS[reduce])
