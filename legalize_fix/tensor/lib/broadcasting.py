"""Broadcasting of dynamic sizes, which may be 1 at run time.

The compilers, and so the algebra's operators, take a dynamic size to equal the size that it meets. That holds where
the op requires it. Where the op broadcasts, its operands go through these functions first.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce, wraps
from itertools import zip_longest
from typing import Any, TypeVar, cast

from legalize_fix.tensor.complex import Complex
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.layout import iota, take
from legalize_fix.tensor.precision import Function
from legalize_fix.tensor.sizes import Computed, Dim, Measured, Shape, Size, broadcast_shapes

AnyTensor = TypeVar("AnyTensor", bound=Tensor | Complex)


def stretch_to(x: Tensor, shape: Sequence[Size]) -> Tensor:
    """As `numpy.broadcast_to`, also where a dynamic size of `x` is 1 at run time."""
    return aligned_to(x, shape).broadcast_to(*shape)


def broadcast_together(*tensors: Tensor) -> list[Tensor]:
    """As `numpy.broadcast_arrays`, also where a dynamic size is 1 at run time."""
    shape = common_shape(*(x.shape for x in tensors))
    return [stretch_to(x, shape) for x in tensors]


def common_shape(*shapes: Sequence[Size]) -> Shape:
    """As `numpy.broadcast_shapes`. Between dynamic sizes that may be 1, it chooses at run time."""
    result = list[Size]()
    for assumed, *sizes in zip_longest(*map(reversed, (broadcast_shapes(*shapes), *shapes)), fillvalue=1):
        rivals = list(dict.fromkeys(size for size in sizes if size != 1))
        if isinstance(assumed, int) or len(rivals) == 1:
            result.append(assumed)
        else:
            certain = [size for size in rivals if not may_be_one(size)]
            result.append(certain[0] if certain else reduce(_unless_one, rivals))
    return tuple(reversed(result))


def _unless_one(left: Size, right: Size) -> Size:
    """The larger, except that 0 beats 1."""
    return Computed("max", left, right) * Computed("min", Computed("min", left, right), 1)


def aligned_to(x: AnyTensor, shape: Sequence[Size]) -> AnyTensor:
    """With each dynamic axis as long as it is in `shape`. The operators broadcast the static ones."""
    if isinstance(x, Complex):
        is_aligned = not any(map(_needs_stretching, reversed(x.shape), reversed(shape)))
        return x if is_aligned else cast(AnyTensor, x.map(lambda part: aligned_to(part, shape)))
    result = cast(Tensor, x)
    for axis in range(-min(x.ndim, len(shape)), 0):
        size, wanted = x.shape[axis], shape[axis]
        if _needs_stretching(size, wanted):
            step = Computed("min", size - 1, 1)
            result = take(result, iota(wanted) * step, axis)
    return cast(AnyTensor, result)


def _needs_stretching(size: Size, wanted: Size) -> bool:
    return isinstance(size, Dim) and wanted not in (1, size) and may_be_one(size)


def aligned(*operands: Any, own_axes: int = 0) -> list[Any]:
    """The operands, with the tensors among them aligned to each other, but for their last `own_axes` axes."""

    def batch(x: Tensor | Complex) -> Shape:
        return x.shape[: max(x.ndim - own_axes, 0)]

    shape = common_shape(*(batch(x) for x in operands if isinstance(x, Tensor | Complex)))
    return [aligned_to(x, (*shape, *[1] * own_axes)) if isinstance(x, Tensor | Complex) else x for x in operands]


def broadcasting(function: Function) -> Function:
    """For a rule whose tensors all broadcast to each other."""
    return _aligning(function, own_axes=0)


def broadcasting_batches(function: Function) -> Function:
    """For a rule whose tensors are stacks of matrices, and broadcast on the axes before those."""
    return _aligning(function, own_axes=2)


def _aligning(function: Function, own_axes: int) -> Function:
    @wraps(function)
    def wrapper(*arguments: Any, **keywords: Any) -> Any:
        return function(*aligned(*arguments, own_axes=own_axes), **keywords)

    return cast(Function, wrapper)


def may_be_one(size: Size) -> bool:
    """Whether a size may broadcast. Outside the torch dialect, no op does that for a dynamic one."""
    if isinstance(size, int):
        return size == 1
    holders = list(active().replaced.ancestors())
    if active().container != "vtensor" or any("torch.assume_strict_symbolic_shapes" in op.attributes for op in holders):
        return False
    if not isinstance(size, Measured) or size.axis is None or size.value.inferred is None:
        return True
    return size.value.inferred.range_of(size.axis)[0] <= 1
