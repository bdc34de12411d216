"""Narrow a failure down to the few ops of a block that it needs, by compiling runs of them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from legalize_fix.driver.isolation.cures import by_rewriting, places_for_barriers
from legalize_fix.driver.isolation.search import Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Operation
from legalize_fix.support.minimize import shortest_failing_start
from legalize_fix.targets.probes.excerpts import Excerpts


def bisect(search: Search) -> Knowledge | None:
    """Compile each block without its failed ops. If one fails too, probe every op of it, and then narrow it down."""
    blocks = () if search.is_hopeless else (Excerpts(block, search.plan.failed_ops) for block in search.blocks)
    for excerpts in blocks:
        if not (excerpts.ops and (rejection := search.fails(excerpts.ops, excerpts))):
            continue
        if search.rejects_any(op for each in excerpts.ops for op in each.walk()):
            return search.knowledge
        run = _shortest_failing_run(excerpts, partial(search.fails, excerpts=excerpts))
        rejection = search.fails(run, excerpts) or rejection
        runs, places = [run, *excerpts.alike(run)], places_for_barriers(run, search)
        barriers = {each[run.index(op)].key: rejection.message for each in runs for op in places}
        learned = search.knowledge.with_barriers(barriers)
        if learned := learned or by_rewriting([each[::-1] for each in runs], rejection, search):
            return learned
    return None


def _shortest_failing_run(excerpts: Excerpts, fails: Callable[[list[Operation]], object]) -> list[Operation]:
    """Keep a failing half while there is one, and then cut both ends. The ops at the ends are both needed."""
    ops = excerpts.ops
    while (half := len(ops) // 2) > 1:
        halves = ops[:half], ops[half:], ops[half // 2 : half // 2 + half]
        if not (failing := next(filter(fails, halves), None)):
            break
        ops = failing
    run = shortest_failing_start(shortest_failing_start(ops, fails)[::-1], fails)[::-1]
    connected = [op for op in excerpts.in_order(excerpts.nearest(run[-1], len(ops))) if op in run]
    return connected if fails(connected) else run
