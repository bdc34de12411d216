"""Keep a raised opset only if the fix needs it. Where rules can rewrite a few old ops, that is the smaller change."""

from __future__ import annotations

from functools import reduce

from legalize_fix.driver.attempt import Converter
from legalize_fix.driver.conversion import Plan
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.passes.base import Prepared, onnx_functions
from legalize_fix.passes.raise_opset import LADDER, RaiseOpset
from legalize_fix.support.log import log, timed

_FEW_REWRITES = 3


def at_the_best_opset(given: Prepared, converter: Converter, knowledge: Knowledge) -> Prepared:
    """It also notes what prevented a raise that was worth trying."""
    rulebook, obstacles = converter.conversion.rulebook, list[str]()
    if RaiseOpset.name in rulebook.skipped or not onnx_functions(given.root):
        return given
    is_forced = RaiseOpset.name in rulebook.forced
    best, best_plan = given, None if is_forced else converter.plan(given.root, knowledge)[0]
    for opset in LADDER:
        few = _FEW_REWRITES if best is given else len(best_plan.rewrites) if best_plan else 0
        if best_plan and not best_plan.failures and len(best_plan.rewrites) <= few:
            break
        with timed("passes", f"{RaiseOpset.name} to {opset}"):
            raised = (raising := RaiseOpset(opset)).run(given)
        obstacles += [reason for _, reason in raising.declines]
        if raised is not given:
            plan = converter.plan(raised.root, knowledge)[0]
            log.debug("at opset %d: %d ops fail, %d are rewritten", opset, len(plan.failures), len(plan.rewrites))
            if best_plan is None or _is_better(plan, best_plan):
                best, best_plan = raised, plan
    return reduce(Prepared.noting, obstacles, best)


def _is_better(plan: Plan, other: Plan) -> bool:
    return (len(plan.failures), len(plan.rewrites) + _FEW_REWRITES) < (len(other.failures), len(other.rewrites))
