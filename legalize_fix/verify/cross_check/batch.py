"""Run many cases as one function. One that does not compile, or stops, is found and set apart."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from legalize_fix.ir.arrays import Array
from legalize_fix.ir.precision import Precision
from legalize_fix.ir.wrong_result import Mismatch
from legalize_fix.support import jobs
from legalize_fix.support.caps import ProbeCaps
from legalize_fix.support.log import log, timed
from legalize_fix.targets.runner import CannotRun, Executable, Program, Runner, Stopped
from legalize_fix.verify.comparison.agreement import Outcome
from legalize_fix.verify.cross_check.cases import Case
from legalize_fix.verify.cross_check.draws import DISTRIBUTIONS
from legalize_fix.verify.instances.instance import module_of_all
from legalize_fix.verify.instances.together import program_of


@dataclass(frozen=True)
class Verdict:
    """With neither field, the op is right."""

    mismatch: Mismatch | None = None
    unchecked: str | None = None  # the reason
    is_transient: bool = False

    def __str__(self) -> str:
        return f"{self.mismatch.got} for {self.mismatch.expected}" if self.mismatch else self.unchecked or "right"


RIGHT = Verdict()


def run(cases: Sequence[Case], runner: Runner, caps: ProbeCaps) -> dict[Case, Verdict]:
    try:
        return _run_together(cases, runner, caps)
    except CannotRun as error:
        log.debug("  %d ops cannot run together: %s", len(cases), error.reason)
        if len(cases) == 1:
            return {cases[0]: _verdict_on(error, cases[0])}
        named = _named_by(error, cases, runner.precision)
        if len(named) == len(cases):
            return {case: _verdict_on(error, case) for case in named}
        suspects = named or cases[: len(cases) // 2]
        parts = [suspects, [case for case in cases if case not in suspects]]
        verdicts = jobs.side_by_side(partial(run, runner=runner, caps=caps), parts)
        return {case: verdict for part in verdicts for case, verdict in part.items()}


def _named_by(error: CannotRun, cases: Sequence[Case], precision: Precision) -> list[Case]:
    """Return the cases that an error points at. A stop hides later ones, so the other ops of its kind go with it."""
    _, owners = module_of_all([case.instance for case in cases], precision)
    named = list(dict.fromkeys(cases[owners[line]] for line in error.lines if line in owners))
    if not isinstance(error, Stopped):
        return named
    if error.argument is not None:
        named = [case for case in cases for _ in case.instance.arguments][error.argument :]
    alike = [case for first in named[:1] for case in cases if case.instance.op.kind == first.instance.op.kind]
    return alike if len(alike) < len(cases) else named[:1]


def _run_together(cases: Sequence[Case], runner: Runner, caps: ProbeCaps) -> dict[Case, Verdict]:
    loading = jobs.Task(partial(_timed_load, runner, _program(cases, caps), len(cases)))
    draws = [[case.call(number) for case in cases] for number in range(len(DISTRIBUTIONS))]
    executable, outcomes = loading.result(), {case: list[Outcome]() for case in cases}
    stopped: dict[Case, Verdict] = {}

    def call(number: int, chosen: Sequence[Case]) -> None:
        """All ran on the first draw. So after a stop on another, halves take turns while the rest get the first."""
        calls = [draws[number if case in chosen else 0][position] for position, case in enumerate(cases)]
        try:
            results = iter(executable([array for each in calls for array in each.arrays.values()]))
        except Stopped as stop:
            if number == 0:
                raise
            if len(chosen) == 1:
                stopped[chosen[0]] = _verdict_on(stop, chosen[0], number)
            else:
                call(number, chosen[: len(chosen) // 2])
                call(number, chosen[len(chosen) // 2 :])
            return
        for case, each in zip(cases, calls):
            got = list(islice(results, len(each.want)))
            if case in chosen:
                outcomes[case].append(case.outcome(number, got))

    for number in range(len(DISTRIBUTIONS)):
        if running := [case for case in cases if case not in stopped]:
            call(number, running)
    worst = {case: max(own, key=lambda each: each.distance.excess) for case, own in outcomes.items()}
    return {case: Verdict(outcome.mismatch) for case, outcome in worst.items()} | stopped


def _timed_load(runner: Runner, program: Program, count: int) -> Executable:
    with timed("compiles", f"compile of {count} ops for the CPU"):
        return runner.load(program)


def _program(cases: Sequence[Case], caps: ProbeCaps) -> Program:
    program = program_of([case.instance for case in cases], "the cross-check")
    return replace(program, cap=caps.for_size(program.module(Precision()).size))


def _verdict_on(error: CannotRun, case: Case, draw: int = 0) -> Verdict:
    if not (isinstance(error, Stopped) and error.is_the_programs_fault):
        return Verdict(unchecked=f"it cannot run on the CPU: {error.reason}", is_transient=error.is_transient)
    call = case.call(draw)
    inputs = f"the shapes are {_shapes(call.arrays.values())} ({DISTRIBUTIONS[draw].name})"
    return Verdict(Mismatch("the results", inputs, f"no result ({error.reason})", f"shape {_shapes(call.want)}"))


def _shapes(arrays: Iterable[Array]) -> str:
    return " and ".join(str(list(array.shape)) for array in arrays)
