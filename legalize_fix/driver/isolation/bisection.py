"""Narrow a failure down to the few ops of a block that it needs, by compiling runs of them."""

from __future__ import annotations

from bisect import bisect_left

from legalize_fix.driver.isolation.cures import by_rewriting, places_for_barriers
from legalize_fix.driver.isolation.search import Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Operation
from legalize_fix.targets.probes.excerpts import Excerpts


def bisect(search: Search) -> Knowledge | None:
    """Compile each block without its failed ops. If one fails too, probe every op of it, and then narrow it down."""
    blocks = [] if search.is_hopeless else [Excerpts(block, search.plan.failed_ops) for block in search.blocks]
    for excerpts, rejection in search.in_turn([each for each in blocks if each.ops], lambda each: each.probe(each.ops)):
        if not rejection:
            continue
        search.remember(excerpts.ops, rejection)
        if search.rejects_any(op for each in excerpts.ops for op in each.walk()):
            return search.knowledge
        run = _shortest_failing_run(excerpts, search)
        rejection = search.ask(excerpts.probe(run))[0] or rejection
        runs, places = [run, *excerpts.alike(run)], places_for_barriers(run, search)
        barriers = {each[run.index(op)].key: rejection.message for each in runs for op in places}
        if learned := search.knowledge.with_barriers(barriers) or by_rewriting(
            [x[::-1] for x in runs], rejection, search
        ):
            return learned
    return None


def _shortest_failing_run(excerpts: Excerpts, search: Search) -> list[Operation]:
    """Keep a failing half while there is one, and then cut both ends. The ops at the ends are both needed."""

    def fails(ops: list[Operation]) -> bool:
        if rejection := search.ask(excerpts.probe(ops))[0]:
            search.remember(ops, rejection)
        return rejection is not None

    ops = excerpts.ops
    while (half := len(ops) // 2) > 1:
        halves = ops[:half], ops[half:], ops[half // 2 : half // 2 + half]
        if not (failing := next(filter(fails, halves), None)):
            break
        ops = failing
    end = 1 + bisect_left(range(len(ops) - 1), True, key=lambda last: fails(ops[: last + 1]))
    run = ops[end - 1 - bisect_left(range(end - 1), True, key=lambda more: fails(ops[end - 1 - more : end])) : end]
    connected = [op for op in excerpts.in_order(excerpts.nearest(run[-1], len(ops))) if op in run]
    return connected if fails(connected) else run
