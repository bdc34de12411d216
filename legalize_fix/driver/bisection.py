"""Narrow a failure down to the few ops of a block that it needs, by compiling runs of them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, islice
from typing import TypeVar

from legalize_fix.driver.knowledge import Conflict
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Block, Operation
from legalize_fix.ir.traits import is_constant, is_terminator, through_lists
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter
from legalize_fix.targets.probe import Probe

Item = TypeVar("Item")

_INDEX_DISTANCE = 4


class Excerpts:
    def __init__(self, block: Block, failed: Collection[Operation], oracle: Oracle) -> None:
        self._block, self._oracle, self._cutter = block, oracle, Cutter(failed)
        #: Those that are not known to fail, and that an excerpt would not bring along by itself.
        self.ops = [
            op
            for op in block.ops
            if not (is_constant(op) or is_terminator(op) or op.is_materialization)
            and op.name != "torch.prim.ListConstruct"
            and not any(inner in failed for inner in op.walk())
            and not (failed and self._cutter.follows_a_lost_type(op))
            and self._cutter.stands_alone(op)
        ]
        self._eligible = {op: position for position, op in enumerate(self.ops)}

    def probe(self, ops: Sequence[Operation]) -> Probe:
        return self._cutter.run_of(ops, self._block)

    def rejection(self, ops: Sequence[Operation]) -> Rejection | None:
        return self._oracle.verdict(self.probe(ops))

    def nearest(self, last: Operation, size: int) -> list[Operation]:
        """An op and the nearest of those that it depends on, so many in all."""
        found = (op for op in by_distance(last, self._eligible) if op is last or not self._cutter.is_brought_along(op))
        return list(islice(found, size))

    def leading_to(self, last: Operation, size: int) -> list[Operation]:
        """Those, in the block's order."""
        return self.in_order(self.nearest(last, size))

    def in_order(self, ops: Collection[Operation]) -> list[Operation]:
        return sorted(ops, key=self._eligible.__getitem__)

    def narrowed(self, ops: list[Operation]) -> list[Operation]:
        """A failing run, cut short from both ends. The ops at its two ends are both needed to fail."""
        end = 1 + _first(len(ops), lambda n: self.rejection(ops[: n + 1]))
        start = end - 1 - _first(end, lambda n: self.rejection(ops[end - 1 - n : end]))
        run = ops[start:end]
        connected = [op for op in self.leading_to(run[-1], len(self.ops)) if op in run]
        return connected if self.rejection(connected) else run

    def alike(self, run: list[Operation]) -> Iterator[list[Operation]]:
        """The same run in the other layers. Each would cost a bisection."""

        def likeness(ops: list[Operation]) -> object:
            return self._cutter.excerpt(ops, [value for value in ops[-1].results if value.used], beside=ops[-1])

        last, model = run[-1], likeness(run)
        for op in self.ops:
            if op is not last and op.kind == last.kind and op.signature == last.signature:
                other = self.leading_to(op, len(run))
                if [each.kind for each in other] == [each.kind for each in run] and likeness(other) == model:
                    yield other

    def conflicts(self, run: list[Operation]) -> list[Conflict]:
        """That of a narrowed run's two ends, and then those of the same pair in the other layers."""
        if not (rejection := self.rejection(run)):
            return []
        conflicts = []
        for one, other in [(each[0], each[-1]) for each in (run, *self.alike(run))]:
            lines = " and ".join(f"line {line}" for line in dict.fromkeys([one.line, other.line]))
            message = rejection.message + f" (only with {lines} together)" * (one is not other)
            conflicts.append(Conflict(tuple(dict.fromkeys([other.key, one.key])), replace(rejection, message=message)))
        return conflicts


def by_distance(last: Operation, among: Collection[Operation]) -> Iterator[Operation]:
    """The op, and then those that it depends on, the nearest first. Indices count as further away than data."""
    order, seen = count(), {last}
    waiting = [(0, next(order), last)]
    while waiting:
        distance, _, op = heappop(waiting)
        yield op
        for value in reversed(list(through_lists(op.inputs()))):
            if value.owner and value.owner in among and value.owner not in seen:
                seen.add(value.owner)
                is_index = value.type.dtype is None or value.type.dtype.is_integer
                heappush(waiting, (distance + (_INDEX_DISTANCE if is_index else 1), next(order), value.owner))


def without_all_that_can_go(items: Sequence[Item], works: Callable[[list[Item]], bool]) -> list[Item]:
    """Given that all the items work, some that do and of which none can go. It drops halves while it can."""

    def dropping(kept: list[Item], some: Sequence[Item]) -> list[Item]:
        if works(fewer := [item for item in kept if item not in some]):
            return fewer
        half = len(some) // 2
        return dropping(dropping(kept, some[half:]), some[:half]) if half else kept

    return dropping(list(items), items)


def _first(length: int, holds: Callable[[int], object]) -> int:
    """The lowest number for which it holds, given that it does for `length - 1`."""
    return bisect_left(range(length - 1), True, key=lambda number: bool(holds(number)))
