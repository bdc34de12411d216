"""Run one instance on all its inputs, and hold each result against the op's references."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from legalize_fix.ir.graph import Value
from legalize_fix.result import Check, Mismatch
from legalize_fix.verify import domains, inputs, resize
from legalize_fix.verify.arrays import Array, float_limits, is_float
from legalize_fix.verify.compare import Distance, distance, errors_of, exact, tolerance_of, typical
from legalize_fix.verify.cpu import CannotRun, require_runtime
from legalize_fix.verify.describe import describe
from legalize_fix.verify.instance import Instance
from legalize_fix.verify.lowering import Form, Runner
from legalize_fix.verify.question import ROUNDINGS, Question, first_that_works, result_shapes
from legalize_fix.verify.references import Reference, operand_names, references_for

_NEARBY_RUNS = (6, 26)  # the second batch only if the first does not explain a difference


def check_instance(instance: Instance, runner: Runner) -> Check:
    try:
        require_runtime()
        domains.require_one_answer(instance.op)
        references = references_for(instance.op)
        instance, notes = resize.runnable(instance, lambda smaller: result_shapes(smaller, references))
        return _Trial(instance, references).run(runner, notes)
    except CannotRun as error:
        return Check("not verified", notes=(error.reason,))


@dataclass(frozen=True)
class _Outcome:
    distance: Distance
    reference: str
    mismatch: Mismatch | None = None


class _Trial:
    def __init__(self, instance: Instance, references: Sequence[Reference]) -> None:
        self._instance, self._references = instance, references
        self._dynamic_size, first = first_that_works(instance, self._first_question)
        want = first.want
        if not all(map(_identical, want, self._first_question(self._dynamic_size).want)):
            raise CannotRun("its result is random")
        self._floors = [_rounding_of_typical(each) for each in want]
        self._has_elements, self._reference = any(each.size for each in want), first.reference.name

    def run(self, runner: Runner, notes: tuple[str, ...]) -> Check:
        if not self._has_elements and all(value.type.is_empty for value in self._instance.returned):
            return Check("verified", reference=self._reference, error=0, tolerance=0, notes=("the result is empty",))
        forms = runner.forms(self._instance.module().encode())
        notes += tuple(note for form in forms for note in form.notes)
        if any(None in (value.type.shape or ()) for value in self._instance.arguments):
            notes += (f"run with {self._dynamic_size} for each dynamic size",)
        outcomes = []
        for seed, regime in enumerate(inputs.regimes(self._instance)):
            arrays = inputs.draw(self._instance, regime, seed, self._dynamic_size)
            for form in forms:
                outcomes += self._best(form, arrays, regime)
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

    def _first_question(self, dynamic_size: int) -> Question:
        return next(self._put(inputs.draw(self._instance, inputs.ORDINARY, 0, dynamic_size)))

    def _put(self, arrays: dict[Value, Array]) -> Iterator[Question]:
        """To each reference that takes these inputs. Raises `CannotRun` if none does."""
        refusals = []
        for reference in self._references:
            try:
                yield Question(self._instance, arrays, reference)
            except CannotRun as refusal:
                refusals.append(refusal)
        if len(refusals) == len(self._references):
            raise refusals[-1]

    def _best(self, form: Form, arrays: dict[Value, Array], regime: inputs.Regime) -> list[_Outcome]:
        """References have bugs too, so it is enough to agree with one. Inputs that all refuse have no outcome."""
        questions = self._put(arrays)
        try:
            first = next(questions)
        except CannotRun:
            return []
        got = list(map(_with_its_sign, form.function(list(arrays.values())), self._instance.returned))
        outcome = self._judge(got, first, regime)
        if not outcome.mismatch:
            return [outcome]
        others = (self._judge(got, question, regime) for question in questions)
        return [next((other for other in others if not other.mismatch), outcome)]

    def _judge(self, got: list[Array], question: Question, regime: inputs.Regime) -> _Outcome:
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


def _rounding_of_typical(want: Array) -> float:
    """Where the right answer is 0, there is nothing but this for an error to be relative to."""
    if not is_float(want.dtype) or want.itemsize < 4:
        return 0.0
    return ROUNDINGS * float(float_limits(want.dtype).eps) * typical(exact(want), want.dtype)


def _with_its_sign(array: Array, value: Value) -> Array:
    """Lowering makes integers signless."""
    return array.view(inputs.array_type(value).dtype) if array.dtype.kind in "iu" else array


def _identical(a: Array, b: Array) -> bool:
    return bool(np.allclose(exact(a), exact(b), equal_nan=True)) if a.shape == b.shape else False
