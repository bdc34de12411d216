"""Sizes that depend on the data."""

from __future__ import annotations

from legalize_fix.ir.types import Type
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.sizes import Size


def size_from(count: Tensor, result: Type, axis: int) -> Size:
    """The size of a result's axis: what its type declares, or else the integer in `count`, read at run time."""
    if result.shape is not None and (declared := result.shape[axis]) is not None:
        return declared
    return active().size_from(count.reshape().value)
