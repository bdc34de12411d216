"""Strategies that probe single ops more closely than the conversion did."""

from __future__ import annotations

from dataclasses import replace

from legalize_fix.driver.isolation.search import Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.traits import function_blocks, often_fails_late
from legalize_fix.targets.probes.builder import ProbeBuilder


def probe_the_inputs_ops(search: Search) -> Knowledge | None:
    """The file compiled until it was rewritten, so its own ops have not been probed yet."""
    return replace(search.knowledge, input_compiles=False) if search.knowledge.input_compiles else None


def probe_each_size(search: Search) -> Knowledge | None:
    return search.knowledge if search.legality.ask_presumed() else None


def probe_with_callees(search: Search) -> Knowledge | None:
    """Compile each op that names a function together with it."""
    builder, known = ProbeBuilder(search.plan.failed_ops), search.knowledge.illegal
    probes = {
        op.key: builder.probe_with_callees(op) for block in search.blocks for op in block.ops if op.key not in known
    }
    illegal = {key: why for key, probe in probes.items() if probe and (why := search.ask(probe))}
    return search.knowledge.with_illegal(illegal) if illegal else None


def probe_unusual_ops(search: Search) -> Knowledge | None:
    unusual = (op for op in search.plan.root.walk() if often_fails_late(op) and search.rulebook.rewriting(op))
    return search.knowledge if not search.plan.failures and search.rejects_any(unusual) else None


def probe_thoroughly(search: Search) -> Knowledge | None:
    """Put the ops that have a rule through code generation. Beside a failed op, only those that no excerpt can hold."""
    tops, failed = [op for block in function_blocks(search.plan.root) for op in block.ops], search.plan.failed_ops
    holders = [op for op in tops if not (failed and failed.isdisjoint(op.walk()))]
    ops = [op for each in holders for op in each.walk() if op not in failed]
    chosen = [op for op in ops if not op.regions] if failed else filter(search.rulebook.rewriting, ops)
    return search.knowledge if search.rejects_any(chosen) else None
