"""Keep a raised opset only if the fix needs it. Where rules can rewrite a few old ops, that is the smaller change."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from legalize_fix.driver.attempt import Converter
from legalize_fix.driver.blame import rejected_signatures
from legalize_fix.driver.conversion import Plan
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.passes.base import Prepared, onnx_functions
from legalize_fix.passes.raise_opset import LADDER, RaiseOpset, lacks_an_opset, may_depend_on_the_opset
from legalize_fix.support.log import log, timed

_FEW_REWRITES = 3


def needs_an_opset(given: Prepared, converter: Converter) -> bool:
    """A model of `ai.onnx.ml` ops alone has none, and torch-mlir then rejects even an empty function."""
    return lacks_an_opset(given.root) and any(rejected_signatures(given.root, converter.oracle, thorough=False))


def at_the_best_opset(given: Prepared, converter: Converter, knowledge: Knowledge) -> Prepared:
    """It also notes what prevented a raise that was worth trying."""
    rulebook, obstacles = converter.conversion.rulebook, list[str]()
    if RaiseOpset.name in rulebook.skipped or not onnx_functions(given.root):
        return given
    best = None if RaiseOpset.name in rulebook.forced else _Candidate(given, converter, knowledge, is_raised=False)
    for opset in LADDER:
        if best and not best.is_worth_raising():
            break
        with timed("passes", f"{RaiseOpset.name} to {opset}"):
            raised = (raising := RaiseOpset(opset)).run(given)
        obstacles += [reason for _, reason in raising.declines]
        if raised is not given:
            candidate = _Candidate(raised, converter, knowledge, is_raised=True)
            plan = candidate.finished()
            log.debug("at opset %d: %d ops fail, %d are rewritten", opset, len(plan.failures), len(plan.rewrites))
            if best is None or best.is_worse_than(plan):
                best = candidate
    return reduce(Prepared.noting, obstacles, best.prepared if best else given)


class _Candidate:
    """The file at one opset. Its plan is worked out only as far as a comparison needs: probes only add illegal ops."""

    def __init__(self, prepared: Prepared, converter: Converter, knowledge: Knowledge, *, is_raised: bool) -> None:
        self.prepared, self._converter, self._is_raised = prepared, converter, is_raised
        self._plans = converter.plans(prepared.root, knowledge)
        self._plan, self._knowledge = next(self._plans)

    def finished(self) -> Plan:
        while self._advance():
            pass
        return self._plan

    def is_worth_raising(self) -> bool:
        if not self._is_raised and self._comes_to(lambda plan: _count_curable(plan) > _FEW_REWRITES):
            return True
        return any(may_depend_on_the_opset(failure.op) for failure in self.finished().failures)

    def is_worse_than(self, other: Plan) -> bool:
        is_cured = not any(may_depend_on_the_opset(failure.op) for failure in other.failures)
        if is_cured and self._comes_to(lambda plan: _count_illegal(plan) > _count_illegal(other) + _FEW_REWRITES):
            return True
        plan = self.finished()
        return (len(other.failures), len(other.rewrites) + _FEW_REWRITES) < (len(plan.failures), len(plan.rewrites))

    def _comes_to(self, holds: Callable[[Plan], bool]) -> bool:
        while not holds(self._plan):
            if not self._advance():
                return False
        return True

    def _advance(self) -> bool:
        """To the next plan, if this one does not stand."""
        is_settled = not any(may_depend_on_the_opset(failure.op) for failure in self._plan.failures)
        if is_settled and (self._is_raised or self._plan.rewrites):
            self._converter.anticipate(self._plan, self._knowledge)
        if later := next(self._plans, None):
            self._plan, self._knowledge = later
        return later is not None


def _count_illegal(plan: Plan) -> int:
    return len(plan.failures) + len(plan.rewrites)


def _count_curable(plan: Plan) -> int:
    """The ops that another opset might spare the rules."""
    rejected = [rewrite.op for rewrite in plan.rewrites if not rewrite.mends_a_miscompile]
    return sum(map(may_depend_on_the_opset, [*rejected, *plan.failed_ops]))
