"""Strategies that start from the lines in the compiler's error."""

from __future__ import annotations

from legalize_fix.driver.isolation.neighbourhoods import near_named_ops
from legalize_fix.driver.isolation.search import Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_a_model, often_fails_late


def follow_hints(search: Search) -> Knowledge | None:
    return None if search.plan.failures else _probe_named_ops(search.failed.hinted, search.failed.hinted, search)


def follow_failing_dispatches(search: Search) -> Knowledge | None:
    """A crash names no line, and `loc(...)` hides them. To find all that fails costs less than a bisection."""
    failed = search.failed
    if search.plan.failures or not failed.rejection or not is_a_model(search.root):
        return None
    search.spend(search.file_size)
    found = search.converter.scheduler.failing_lines(failed.spliced.document, failed.rejection)
    dispatches = list(filter(None, map(failed.ops_on, found)))
    return _probe_named_ops([op for ops in dispatches for op in ops], [ops[-1] for ops in dispatches], search)


def _probe_named_ops(named: list[Operation], roots: list[Operation], search: Search) -> Knowledge | None:
    """Put each op through code generation alone, and each root with its neighbours. The likelier cause is first."""
    is_fusion_likelier = search.failed.rejection and search.failed.rejection.is_typical_of_fusion
    if is_fusion_likelier and (learned := near_named_ops(roots, search)):
        return learned
    if search.rejects_any(filter(often_fails_late, named)) or search.rejects_any(named):
        return search.knowledge
    return None if is_fusion_likelier else near_named_ops(roots, search)
