"""Sizes and shapes, static or known only at run time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, NoReturn

from legalize_fix.ir.graph import Value
from legalize_fix.tensor.decline import Decline, require


class Dim:
    """A size that is known only at run time. A rule that needs its number declines by asking for it."""

    def __add__(self, other: Size) -> Size:
        return self if other == 0 else Computed("add", self, other)

    def __sub__(self, other: Size) -> Size:
        return self if other == 0 else Computed("sub", self, other)

    def __rsub__(self, other: int) -> Size:
        return Computed("sub", other, self)

    def __mul__(self, other: Size) -> Size:
        return 0 if other == 0 else self if other == 1 else Computed("mul", self, other)

    def __floordiv__(self, other: Size) -> Size:
        return self if other == 1 else Computed("floordiv", self, other)

    def __rfloordiv__(self, other: int) -> Size:
        return Computed("floordiv", other, self)

    def _needs_number(self, *_: object) -> NoReturn:
        raise Decline("a size is dynamic, and this rule needs its number")

    __radd__, __rmul__ = __add__, __mul__
    __index__ = __float__ = __bool__ = __lt__ = __le__ = __gt__ = __ge__ = __neg__ = _needs_number
    __mod__ = __rmod__ = __truediv__ = __rtruediv__ = __pow__ = _needs_number


@dataclass(frozen=True, eq=False)
class Measured(Dim):
    """One axis of a tensor, or with no axis, an integer that the program computes."""

    value: Value
    axis: int | None = None
    name: str | None = None  # the one that type inference gives to all that it knows to be equal

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Measured) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> object:
        return self.name or (self.value, self.axis)


@dataclass(frozen=True)
class Computed(Dim):
    operation: Literal["add", "sub", "mul", "floordiv", "max", "min"]
    left: Size
    right: Size


Size = int | Dim
Shape = tuple[Size, ...]


def declared(shape: Iterable[Size | None]) -> tuple[int | None, ...]:
    """The shape as a type states it."""
    return tuple(size if isinstance(size, int) else None for size in shape)


def static(shape: Iterable[Size | None]) -> tuple[int, ...]:
    """The shape's numbers; declines if it has a dynamic size."""
    sizes = declared(shape)
    require(None not in sizes, "a size is dynamic, and this rule needs its number")
    return tuple(size or 0 for size in sizes)


def show(shape: Iterable[Size | None]) -> str:
    return f"[{','.join('?' if size is None else str(size) for size in declared(shape))}]"


def product(sizes: Iterable[Size]) -> Size:
    total: Size = 1
    for size in sizes:
        total = total * size
    return total


def agree(left: Sequence[Size | None], right: Sequence[Size | None]) -> bool:
    """Whether two shapes can be the same one, which is enough only to check that an op is well-formed.

    What decides an op's meaning asks `==`, which is true only of sizes that are known to be equal, or `same_size`.
    """
    pairs = zip(declared(left), declared(right))
    return len(left) == len(right) and all(a is None or b is None or a == b for a, b in pairs)


def same_size(left: Size, right: Size) -> bool:
    """Whether two sizes are equal; declines if only the run will tell."""
    is_known = left == right or (isinstance(left, int) and isinstance(right, int))
    require(is_known, "its meaning depends on whether two sizes are equal, and one is dynamic")
    return left == right


def broadcast_shapes(*shapes: Sequence[Size]) -> Shape:
    """As in NumPy. Like the compilers, it takes a dynamic size to match the others, and not to be 1.

    `lib.broadcasting` is for sizes that may be.
    """
    result = []
    for sizes in zip_longest(*map(reversed, shapes), fillvalue=1):
        wide = [size for size in sizes if size != 1]
        numbers = {size for size in wide if isinstance(size, int)}
        require(len(numbers) <= 1, f"the shapes {' and '.join(map(show, shapes))} do not broadcast")
        result.append(numbers.pop() if numbers else wide[0] if wide else 1)
    return tuple(reversed(result))


def only_ones_differ(left: Shape, right: Shape) -> bool:
    return [size for size in left if size != 1] == [size for size in right if size != 1]


def axis_of(axis: int, rank: int) -> int:
    """A non-negative axis. As in PyTorch, a scalar accepts 0 and -1."""
    bound = max(rank, 1)
    require(-bound <= axis < bound, f"there is no axis {axis} in a tensor of rank {rank}")
    return axis % bound


def replaced(shape: Sequence[Size], axis: int, *sizes: Size) -> Shape:
    """The shape with these sizes, or none, in place of one axis."""
    axis = axis_of(axis, len(shape))
    return (*shape[:axis], *sizes, *shape[axis + 1 :])
