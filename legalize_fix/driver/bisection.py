"""Narrow a failure down to the few ops of a block that it needs, by compiling runs of them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from legalize_fix.driver.knowledge import Conflict
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Block, Operation
from legalize_fix.ir.traits import follows_a_lost_type, is_constant, is_terminator
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter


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
            and not (failed and follows_a_lost_type(op))
            and self._cutter.stands_alone(op)
        ]

    def rejection(self, ops: Sequence[Operation]) -> Rejection | None:
        chosen = set(ops)
        read_elsewhere = {value for op in self._block.ops if op not in chosen for value in op.inputs()}
        results = [value for op in ops for value in op.results if value in read_elsewhere]
        return self._oracle.verdict(self._cutter.excerpt(ops, results, beside=ops[0]))

    def narrowed(self, ops: list[Operation]) -> list[Operation]:
        """A failing run, cut short from both ends. The ops at its two ends are both needed to fail."""
        end = 1 + _first(len(ops), lambda n: self.rejection(ops[: n + 1]))
        start = end - 1 - _first(end, lambda n: self.rejection(ops[end - 1 - n : end]))
        return ops[start:end]

    def conflicts(self, run: list[Operation]) -> list[Conflict]:
        """That of a narrowed run's two ends, and then those of the same pair in the other layers."""
        if not (rejection := self.rejection(run)):
            return []
        conflicts = []
        for one, other in [(run[0], run[-1]), *self._same_pairs(run[0], run[-1])]:
            lines = " and ".join(f"line {line}" for line in dict.fromkeys([one.line, other.line]))
            message = rejection.message + f" (only with {lines} together)" * (one is not other)
            conflicts.append(Conflict(tuple(dict.fromkeys([other.key, one.key])), replace(rejection, message=message)))
        return conflicts

    def _same_pairs(self, first: Operation, last: Operation) -> Iterator[tuple[Operation, Operation]]:
        """If one op feeds the other. Each would cost a bisection."""

        def likeness(one: Operation, other: Operation) -> object:
            return self._cutter.excerpt([one, other], [value for value in other.results if value.used], beside=other)

        if any(value.owner is first for value in last.inputs()):
            model = likeness(first, last)
            for op in (op for op in self.ops if op is not last and op.kind == last.kind):
                for feeder in dict.fromkeys(value.owner for value in op.inputs()):
                    if feeder and feeder.kind == first.kind and likeness(feeder, op) == model:
                        yield feeder, op


def _first(count: int, holds: Callable[[int], object]) -> int:
    """The lowest number for which it holds, given that it does for `count - 1`."""
    return bisect_left(range(count - 1), True, key=lambda number: bool(holds(number)))
