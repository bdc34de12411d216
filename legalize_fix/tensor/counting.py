"""Sizes that depend on the data."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from legalize_fix.ir.types import Type
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.sizes import Measured, Size


def size_from(count: Tensor, result: Type, axis: int) -> Size:
    """The size of a result's axis: what its type declares, or else the integer in `count`, read at run time."""
    if result.shape is not None and (declared := result.shape[axis]) is not None:
        return declared
    return active().size_from(count.reshape().value)


def sizes_in(x: Tensor) -> list[Size]:
    """The integers of a vector, as sizes: what type inference knows of each, or else read at run time."""

    def size(position: int, known: float | str | None) -> Size:
        if isinstance(known, int | float):
            return int(known)
        read = active().size_from(x[position].value)
        return replace(read, name=known) if isinstance(read, Measured) else read

    return [size(position, known) for position, known in enumerate(_inferred_elements(x))]


def numbers_in(x: Tensor) -> list[Tensor | float]:
    """The elements of a vector: a number where type inference knows it, and otherwise a tensor of rank 0."""
    return [each if isinstance(each, int | float) else x[n] for n, each in enumerate(_inferred_elements(x))]


def _inferred_elements(x: Tensor) -> Sequence[float | str | None]:
    if x.constant is not None:
        return list(x.constant.reshape(-1).tolist())
    inferred = x.value.inferred
    return inferred.elements if inferred and inferred.elements is not None else [None] * int(x.size)
