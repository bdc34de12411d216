"""Decorators that widen a rule's tensors. The results are cast back to the op's declared types anyway."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from legalize_fix.ir.types import DType, f32
from legalize_fix.tensor.complex import Complex
from legalize_fix.tensor.core import Tensor, widened
from legalize_fix.tensor.decline import require

Function = TypeVar("Function", bound=Callable[..., Any])


def at_least_f32(function: Function) -> Function:
    """Narrow floats become f32. Integers and masks stay as they are."""
    return _casting(function, widened)


def as_floats(function: Function) -> Function:
    """Integers and bools become f32 too, as they do for PyTorch's `sin` or `erf`."""
    return _casting(function, lambda dtype: widened(dtype) if dtype.is_float else f32)


def as_floats_unless_bytes(function: Function) -> Function:
    """`as_floats`, for an op that subtracts before it converts. In bytes that wraps around, and is declined."""

    def choose(dtype: DType) -> DType:
        require(not dtype.is_integer or dtype.bits > 8, f"PyTorch's arithmetic wraps around in {dtype}")
        return widened(dtype) if dtype.is_float else f32

    return _casting(function, choose)


def cast_first(x: Tensor, dtype: DType | None) -> Tensor:
    """A reduction's `dtype` is the type that its input is converted to."""
    return x.to(dtype or x.dtype)


def _casting(function: Function, choose: Callable[[DType], DType]) -> Function:
    def convert(argument: Any) -> Any:
        if isinstance(argument, list):
            return [convert(item) for item in argument]
        return argument.to(choose(argument.dtype.real)) if isinstance(argument, Tensor | Complex) else argument

    @wraps(function)
    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        return function(*map(convert, arguments), **keywords)

    return cast(Function, wrapper)
