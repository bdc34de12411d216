"""When the file fails although each op passed its front-end probe: find the ops that fail where they stand.

Each strategy returns the knowledge to go on with, or None if it found nothing. They are listed by rising cost.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.isolation import bisection, cures, hints, probing, trials
from legalize_fix.driver.isolation.search import BudgetSpent, Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Operation
from legalize_fix.support.log import log

STRATEGIES = (
    probing.probe_the_inputs_ops,
    probing.probe_each_size,
    hints.follow_hints,
    probing.probe_unusual_ops,
    hints.follow_failing_dispatches,
    probing.probe_thoroughly,
    bisection.bisect,
    probing.probe_with_callees,
    trials.try_rewrites,
)


def isolate(search: Search) -> Knowledge | None:
    if search.legality.rejected_signatures(search.plan.root):  # then no rewrite can help
        return None
    for strategy in STRATEGIES:
        with suppress(BudgetSpent):
            if knowledge := strategy(search):
                log.debug("isolation: found more by %s", strategy.__name__)
                return knowledge
    return None


def foresee(first: Attempt, root: Operation, converter: Converter) -> Knowledge:
    """From the input's own failure, find what the first rewrite would fail on too, before a compile is lost to it."""
    if first.rejection is None:
        return first.knowledge
    knowledge = replace(first.knowledge, barriers=cures.barriers_in_risky_pairs(Search(first, root, converter)))
    if not first.rejection.is_from_code_generation:
        return knowledge
    plan, _ = next(converter.plans(root, knowledge))
    planned = replace(first, knowledge=knowledge, plan=plan)
    is_rewritten_anyway = {op.line for op in planned.hinted} & {rewrite.op.line for rewrite in plan.rewrites}
    return knowledge if is_rewritten_anyway else hints.follow_hints(Search(planned, root, converter)) or knowledge
