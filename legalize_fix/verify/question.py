"""Put an instance to a reference: as it is, in other precisions, and with inputs that are off by rounding."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import numpy as np

from legalize_fix.ir.graph import Value
from legalize_fix.verify import inputs
from legalize_fix.verify.arrays import Array, converted, float_limits, is_float
from legalize_fix.verify.compare import exact
from legalize_fix.verify.cpu import CannotRun
from legalize_fix.verify.instance import Instance
from legalize_fix.verify.references import Reference, operands_of

#: How many roundings a computation in f32 or f64 may add up.
ROUNDINGS = 8

Answer = TypeVar("Answer")


class Question:
    """One set of inputs, as it is put to one reference."""

    def __init__(self, instance: Instance, arrays: dict[Value, Array], reference: Reference) -> None:
        self._instance, self.reference = instance, reference
        self.operands = operands_of(instance.op, instance.context, arrays)
        try:
            self.want = self._ask(_at_least_f32)
        except CannotRun:  # an op such as a bitcast has a meaning only in its own types
            self.want = self._ask(lambda array: array)

    def as_declared(self) -> list[Array] | None:
        """The framework's own answer in the op's own types, with whatever it rounds on the way."""
        return self._if_it_answers(lambda array: array)

    def nearby(self, count: int) -> list[list[Array]]:
        """Its answers in f64, and to inputs that are off by no more than rounding."""
        random = np.random.default_rng(count)
        changes = [exact, *[lambda array: _nudged(array, random)] * (count - 1)]
        return [answer for answer in map(self._if_it_answers, changes) if answer]

    def _if_it_answers(self, change: Callable[[Array], Array]) -> list[Array] | None:
        with suppress(CannotRun):
            answer = self._ask(change)
            if [each.shape for each in answer] == [each.shape for each in self.want]:
                return answer
        return None

    def _ask(self, change: Callable[[Array], Array]) -> list[Array]:
        instance, name = self._instance, self.reference.name
        results = self.reference(instance.op, _mapped(change, self.operands))
        if any(position >= len(results) or results[position] is None for position in instance.results):
            raise CannotRun(f"{name} does not compute all of its results")
        lists = [results[position] for position in instance.results]
        arrays = [np.asarray(item) for each in lists for item in (each if isinstance(each, list) else [each])]
        declared = [inputs.array_type(value) for value in instance.returned]
        if len(arrays) != len(declared) or not all(t.admits_shape(a.shape) for t, a in zip(declared, arrays)):
            raise CannotRun(f"{name} gives results of other shapes than the op declares")
        return arrays


def first_that_works(instance: Instance, ask: Callable[[int], Answer]) -> tuple[int, Answer]:
    """The first number for the dynamic sizes that gets an answer, and that answer."""
    refusals = []
    for size in inputs.dynamic_sizes(instance):
        try:
            return size, ask(size)
        except CannotRun as refusal:
            refusals.append(refusal)
    raise refusals[0]


def result_shapes(instance: Instance, references: Sequence[Reference]) -> list[tuple[int, ...] | None]:
    def ask(size: int) -> list[Any]:
        operands = operands_of(instance.op, instance.context, inputs.draw(instance, inputs.ORDINARY, 0, size))
        for reference in references[:-1]:
            with suppress(CannotRun):
                return reference(instance.op, _mapped(_at_least_f32, operands))
        return references[-1](instance.op, _mapped(_at_least_f32, operands))

    return [getattr(result, "shape", None) for result in first_that_works(instance, ask)[1]]


def _mapped(change: Callable[[Array], Array], operands: Any) -> Any:
    """Changes each float array but those of f8, whose type is part of the meaning of a quantized op."""
    if isinstance(operands, list):
        return [_mapped(change, operand) for operand in operands]
    is_changed = isinstance(operands, np.ndarray) and is_float(operands.dtype) and operands.itemsize > 1
    return change(operands) if is_changed else operands


def _at_least_f32(array: Array) -> Array:
    return array.astype(np.float32) if array.itemsize == 2 else array


def _nudged(array: Array, random: np.random.Generator) -> Array:
    reach = float(float_limits(array.dtype).eps) * (1 if array.itemsize == 2 else ROUNDINGS)
    return converted(exact(array) * (1 + random.uniform(-reach, reach, array.shape)), _at_least_f32(array).dtype)
