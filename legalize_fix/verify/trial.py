"""Run one instance on all its inputs, and hold each result against the op's references."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from legalize_fix.ir.graph import Value
from legalize_fix.result import Check, Mismatch
from legalize_fix.verify import domains, inputs, resize
from legalize_fix.verify.arrays import Array, converted, float_limits, is_float
from legalize_fix.verify.compare import Distance, distance, errors_of, exact, tolerance_of, typical
from legalize_fix.verify.cpu import CannotRun, require_runtime
from legalize_fix.verify.describe import describe
from legalize_fix.verify.instance import Instance
from legalize_fix.verify.lowering import Runner
from legalize_fix.verify.references import Reference, operand_names, operands_of, references_for

_NEARBY_RUNS = (6, 26)  # the second batch only if the first does not explain a difference
_ROUNDINGS = 8  # how many of them a computation in f32 or f64 may add up


def check_instance(instance: Instance, runner: Runner) -> Check:
    try:
        require_runtime()
        domains.require_one_answer(instance.op)
        references = references_for(instance.op)
        instance, notes = resize.runnable(instance, lambda smaller: _result_shapes(smaller, references))
        return _Trial(instance, references).run(runner, notes)
    except CannotRun as error:
        return Check("not verified", notes=(error.reason,))


@dataclass(frozen=True)
class _Outcome:
    distance: Distance
    reference: str
    mismatch: Mismatch | None = None


class _Question:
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


class _Trial:
    def __init__(self, instance: Instance, references: Sequence[Reference]) -> None:
        self._instance, self._references = instance, references
        self._dynamic_size, first = _first_that_works(instance, self._questions)
        want = first[0].want
        if not all(_identical(a, b) for a, b in zip(want, self._questions(self._dynamic_size)[0].want)):
            raise CannotRun("its result is random")
        self._floors = [_rounding_of_typical(each) for each in want]
        self._has_elements, self._reference = any(each.size for each in want), first[0].reference.name

    def run(self, runner: Runner, notes: tuple[str, ...]) -> Check:
        if not self._has_elements and all(value.type.is_empty for value in self._instance.returned):
            return Check("verified", reference=self._reference, error=0, tolerance=0, notes=("the result is empty",))
        forms = runner.forms(self._instance.module().encode())
        notes += tuple(note for form in forms for note in form.notes)
        if any(None in (value.type.shape or ()) for value in self._instance.arguments):
            notes += (f"run with {self._dynamic_size} for each dynamic size",)
        outcomes = []
        for regime, arrays, questions in self._draws():
            for form in forms:
                got = form.function(list(arrays.values()))
                outcomes.append(self._best(got, questions, regime))
            if any(outcome.mismatch for outcome in outcomes):
                break
        worst = max(outcomes, key=lambda outcome: outcome.distance.excess)
        return Check(
            "mismatch" if worst.mismatch else "verified",
            reference=worst.reference,
            error=worst.distance.error,
            tolerance=worst.distance.tolerance,
            notes=notes,
            mismatch=worst.mismatch,
        )

    def _questions(self, dynamic_size: int) -> list[_Question]:
        return self._put(inputs.draw(self._instance, inputs.ORDINARY, 0, dynamic_size))

    def _put(self, arrays: dict[Value, Array]) -> list[_Question]:
        """To each reference that takes these inputs. There is at least one."""
        questions, refusals = [], []
        for reference in self._references:
            try:
                questions.append(_Question(self._instance, arrays, reference))
            except CannotRun as refusal:
                refusals.append(refusal)
        if not questions:
            raise refusals[-1]
        return questions

    def _draws(self) -> Iterator[tuple[inputs.Regime, dict[Value, Array], list[_Question]]]:
        """Without the inputs that every reference refuses: for those the op has no result."""
        for seed, regime in enumerate(inputs.regimes(self._instance)):
            with suppress(CannotRun):
                arrays = inputs.draw(self._instance, regime, seed, self._dynamic_size)
                yield regime, arrays, self._put(arrays)

    def _best(self, got: list[Array], questions: list[_Question], regime: inputs.Regime) -> _Outcome:
        """References have bugs too, so it is enough to agree with one."""
        got = [_with_its_sign(array, value) for array, value in zip(got, self._instance.returned)]
        outcomes = []
        for question in questions:
            outcomes.append(self._judge(got, question, regime))
            if not outcomes[-1].mismatch:
                return outcomes[-1]
        return outcomes[0]

    def _judge(self, got: list[Array], question: _Question, regime: inputs.Regime) -> _Outcome:
        want, name = question.want, question.reference.name
        if [each.shape for each in got] != [each.shape for each in want]:
            shapes = (" and ".join(f"shape {list(each.shape)}" for each in side) for side in (got, want))
            return _Outcome(Distance(np.inf, 0), name, Mismatch("the results", regime.name, *shapes))

        def furthest(nearby: list[list[Array]], declared: list[Array] | None) -> tuple[int, Distance]:
            distances = []
            for n, floor in enumerate(self._floors):
                errors = errors_of(got[n], want[n], [answer[n] for answer in nearby], floor)
                errors = np.minimum(errors, errors_of(got[n], declared[n])) if declared else errors
                distances.append(distance(errors, tolerance_of(got[n].dtype)))
            return max(enumerate(distances), key=lambda entry: (entry[1].excess, entry[1].tolerance))

        nearby: list[list[Array]] = []
        n, worst = furthest(nearby, None)
        for count in _NEARBY_RUNS:
            if worst.excess > 1:
                nearby += question.nearby(count)
                n, worst = furthest(nearby, question.as_declared())
        if worst.excess <= 1:
            return _Outcome(worst, name)
        named = dict(zip(operand_names(self._instance.op), question.operands))
        return _Outcome(worst, name, describe(n, worst.index, got[n], want[n], named, regime.name))


def _first_that_works(instance: Instance, ask: Callable[[int], Any]) -> tuple[int, Any]:
    """The first number for the dynamic sizes that gets an answer, and that answer."""
    refusals = []
    for size in inputs.dynamic_sizes(instance):
        try:
            return size, ask(size)
        except CannotRun as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _result_shapes(instance: Instance, references: Sequence[Reference]) -> list[tuple[int, ...] | None]:
    def ask(size: int) -> list[Any]:
        operands = operands_of(instance.op, instance.context, inputs.draw(instance, inputs.ORDINARY, 0, size))
        for reference in references[:-1]:
            with suppress(CannotRun):
                return reference(instance.op, _mapped(_at_least_f32, operands))
        return references[-1](instance.op, _mapped(_at_least_f32, operands))

    return [getattr(result, "shape", None) for result in _first_that_works(instance, ask)[1]]


def _mapped(change: Callable[[Array], Array], operands: Any) -> Any:
    """Changes each float array but those of f8, whose type is part of the meaning of a quantized op."""
    if isinstance(operands, list):
        return [_mapped(change, operand) for operand in operands]
    is_changed = isinstance(operands, np.ndarray) and is_float(operands.dtype) and operands.itemsize > 1
    return change(operands) if is_changed else operands


def _at_least_f32(array: Array) -> Array:
    return array.astype(np.float32) if array.itemsize == 2 else array


def _nudged(array: Array, random: np.random.Generator) -> Array:
    reach = float(float_limits(array.dtype).eps) * (1 if array.itemsize == 2 else _ROUNDINGS)
    return converted(exact(array) * (1 + random.uniform(-reach, reach, array.shape)), _at_least_f32(array).dtype)


def _rounding_of_typical(want: Array) -> float:
    """Where the right answer is 0, there is nothing but this for an error to be relative to."""
    if not is_float(want.dtype) or want.itemsize < 4:
        return 0.0
    return _ROUNDINGS * float(float_limits(want.dtype).eps) * typical(exact(want), want.dtype)


def _with_its_sign(array: Array, value: Value) -> Array:
    """Lowering makes integers signless."""
    return array.view(inputs.array_type(value).dtype) if array.dtype.kind in "iu" else array


def _identical(a: Array, b: Array) -> bool:
    return bool(np.allclose(exact(a), exact(b), equal_nan=True)) if a.shape == b.shape else False
