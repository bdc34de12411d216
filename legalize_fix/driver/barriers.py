"""Find the fewest barriers that let a failing run of ops compile."""

from __future__ import annotations

from collections.abc import Collection

from legalize_fix.driver.bisection import Excerpts, by_distance, without_all_that_can_go
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.passes.base import Prepared
from legalize_fix.passes.fusion_barrier import FusionBarrier, can_take_a_barrier

_MOST_SHAPE_ELEMENTS = 8


def places_for_barriers(run: list[Operation], oracle: Oracle) -> list[Operation]:
    """The ops of `run` whose results need one. The nearer to its end the better. Empty if no barrier helps."""
    _, *producers = by_distance(run[-1], set(run))
    places, count = list(filter(_is_a_place, producers)), 1

    def compiles(chosen: Collection[Operation]) -> bool:
        return bool(chosen) and not _rejection_with(run, {op.key for op in chosen}, oracle)

    while not compiles(places[:count]):
        if count >= len(places):
            return []
        count *= 2
    return without_all_that_can_go(places[:count], compiles)


def _is_a_place(op: Operation) -> bool:
    """Not in shape arithmetic, which must stay where the compiler can fold it."""
    is_data = any(can_take_a_barrier(value) and value.type.count > _MOST_SHAPE_ELEMENTS for value in op.results)
    return is_data and FusionBarrier.name not in op.key


def _rejection_with(run: list[Operation], barriers: set[Key], oracle: Oracle) -> object:
    [*_, root] = run[0].ancestors()
    separated = FusionBarrier(dict.fromkeys(barriers, "")).run(Prepared(root)).root
    keys = {op.key for op in run}
    block = next(block for op in separated.walk() for block in op.blocks if any(x.key in keys for x in block.ops))
    ops = [op for op in block.ops if op.key in keys or (op.key[:-2] in barriers and op.key[-2] == FusionBarrier.name)]
    return Excerpts(block, (), oracle).rejection(ops)
