"""What a function says of its dynamic sizes: which are known after all, which are equal, and how small they may be."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.traits import is_function

USUAL_SIZE = 6

_LEAST_EXPORTED = 2  # torch.export makes a size of 0 or 1 static


@dataclass(frozen=True)
class Symbol:
    """A run-time integer. Those of the same name are equal."""

    name: object
    least: int = field(default=0, compare=False)
    most: float = field(default=math.inf, compare=False)


Shape = tuple[int | Symbol, ...]
Sizes = Mapping[Symbol, int]


def shapes_of(values: Sequence[Value], beside: Operation) -> dict[Value, Shape]:
    bindings = _bindings(beside) if any(None in (value.type.shape or ()) for value in values) else {}
    return {value: _shape_of(value, bindings.get(value.current)) for value in values}


def elements_of(value: Value) -> tuple[float | Symbol, ...] | None:
    """Those of a shape tensor that type inference followed."""
    if value.inferred is None or value.inferred.elements is None:
        return None
    return tuple(Symbol(each) if isinstance(each, str) else each for each in value.inferred.elements)


def concrete(shape: Shape, sizes: Sizes) -> tuple[int, ...]:
    return tuple(size if isinstance(size, int) else sizes.get(size, USUAL_SIZE) for size in shape)


def without_names(shapes: Iterable[Sequence[float | Symbol]]) -> object:
    """Equal for the same op in two layers."""
    numbers: dict[Symbol, int] = {}

    def numbered(size: float | Symbol) -> object:
        return (numbers.setdefault(size, len(numbers)), size.least, size.most) if isinstance(size, Symbol) else size

    return tuple(tuple(map(numbered, shape)) for shape in shapes)


def is_strict(op: Operation) -> bool:
    """Whether its function promises that no dynamic size of 1 is broadcast."""
    return any("torch.assume_strict_symbolic_shapes" in outer.attributes for outer in op.ancestors())


def _shape_of(value: Value, binding: Operation | None) -> Shape:
    declared = value.type.shape or ()
    inferred = value.inferred.shape if value.inferred else ()
    bound = _bound_sizes(binding) if binding else []

    def size_at(axis: int) -> int | Symbol:
        known = inferred[axis] if len(inferred) == len(declared) else None
        if known is not None:
            return Symbol(known) if isinstance(known, str) else known
        return bound[axis] if len(bound) == len(declared) else Symbol((value, axis))

    return tuple(size_at(axis) if size is None else size for axis, size in enumerate(declared))


def _bindings(beside: Operation) -> dict[Value, Operation]:
    function = next(filter(is_function, beside.ancestors()), None)
    ops = (op for block in (function.blocks if function else ()) for op in block.ops)
    return {op.operands[0].current: op for op in ops if op.name == "torch.bind_symbolic_shape"}


def _bound_sizes(binding: Operation) -> list[int | Symbol]:
    """From a map such as `()[s0, s1] -> (1, s0, s0 + s1)`. A formula counts as a symbol of its own."""
    symbols = [_declared_symbol(value.current) for value in binding.operands[1:]]
    formulas = re.search(r"-> \((.*)\)>", binding.attributes.get("shape_expressions", ""))

    def size_of(formula: str) -> int | Symbol:
        if formula.isdigit():
            return int(formula)
        if re.fullmatch(r"s\d+", formula):
            return symbols[int(formula[1:])]
        named = tuple(symbols[int(part[1:])] if re.fullmatch(r"s\d+", part) else part for part in formula.split())
        return Symbol((named, *symbols) if "(" in formula else named, _LEAST_EXPORTED)

    return [size_of(formula) for formula in formulas[1].split(", ")] if formulas else []


def _declared_symbol(value: Value) -> Symbol:
    if value.owner is None or value.owner.name != "torch.symbolic_int":
        return Symbol(value)
    return Symbol(value, max(value.owner.attribute("min_val"), 0), value.owner.attribute("max_val"))
