"""When a draft still fails although every op passed the quick look: find out why, at rising cost."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from legalize_fix.driver.oracle import Judge
from legalize_fix.ir.graph import Block, Key, Operation
from legalize_fix.ir.traits import is_constant, is_function, is_shell, is_terminator
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter


@dataclass
class _Conflict:
    """Ops that fail together. Rewriting any one may cure it, so each gets a turn; the first takes the blame."""

    suspects: list[Key]
    rejection: Rejection
    turn: int = 0

    @property
    def accused(self) -> Key:
        return self.suspects[self.turn % len(self.suspects)]


class Search:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._conflicts: list[_Conflict] = []

    def learns_more(
        self,
        root: Operation,
        stuck: Collection[Operation],
        hinted: Sequence[Operation],
        has_rule: Callable[[Operation], object],
    ) -> bool:
        """True if the judge now knows something that makes another draft worth writing."""
        trusted, self._judge.file_compiles = self._judge.file_compiles, False
        if trusted or self._accuses_another(stuck):
            return True
        cutter = Cutter(stuck)

        def finds_fault(ops: Iterable[Operation]) -> bool:
            return self._judge.finds_fault(map(cutter.probe, ops))

        # Without a stuck op to explain the failure, there is surely more to find.
        if not stuck:
            curable = list(filter(has_rule, _with_bodies(_top_ops(root))))
            lowered_last = [op for op in curable if op.name.startswith("math.")]  # a quick look says nothing of these
            if finds_fault([*hinted, *lowered_last]) or finds_fault(curable):
                return True
        for block in _function_blocks(root):
            ops = _sound_ops(block, stuck, cutter)
            if ops and self._rejection(block, ops, cutter):
                inner = list(_with_bodies(ops))
                return finds_fault(filter(has_rule, inner)) or finds_fault(inner) or self._bisects(block, ops, cutter)
        return False

    def is_guilty(self, op: Operation, stuck: Collection[Operation]) -> bool:
        """Whether it also fails where it stands. Alone, it may only have lacked what its neighbours give."""
        top = next(outer for outer in (op, *op.ancestors()) if outer.parent is None or is_shell(outer.parent))
        if top is not op or is_terminator(op) or op.key in self._judge.condemned or op.parent is None:
            return True
        block = next(block for block in op.parent.blocks if op in block.ops)
        cutter = Cutter(others := set(stuck) - {op})
        ops = _sound_ops(block, others, cutter)
        return op not in ops or self._rejection(block, ops[: ops.index(op) + 1], cutter) is not None

    def _accuses_another(self, stuck: Collection[Operation]) -> bool:
        lost = [
            conflict
            for conflict in self._conflicts
            if conflict.turn < len(conflict.suspects) > 1
            and any(conflict.accused[: len(op.key)] == op.key for op in stuck)
        ]
        for conflict in lost:
            self._judge.condemned.pop(conflict.accused, None)
            conflict.turn += 1
            self._judge.condemn(conflict.accused, conflict.rejection)
        return bool(lost)

    def _rejection(self, block: Block, ops: Sequence[Operation], cutter: Cutter) -> Rejection | None:
        chosen = set(ops)
        read_elsewhere = {value for op in block.ops if op not in chosen for value in op.inputs()}
        results = [value for op in ops for value in op.results if value in read_elsewhere]
        return self._judge.verdict(cutter.excerpt(ops, results, beside=ops[0]))

    def _bisects(self, block: Block, ops: list[Operation], cutter: Cutter) -> bool:
        """Narrow a failing run of ops from both ends. The ops at the two ends are both needed to fail."""
        end = 1 + _first(len(ops), lambda n: self._rejection(block, ops[: n + 1], cutter))
        start = end - 1 - _first(end, lambda n: self._rejection(block, ops[end - 1 - n : end], cutter))
        rejection, first, last = self._rejection(block, ops[start:end], cutter), ops[start], ops[end - 1]
        if rejection is None or last.key in self._judge.condemned:
            return False
        for one, other in [(first, last), *_same_pairs(first, last, ops, cutter)]:
            lines = " and ".join(f"line {line}" for line in dict.fromkeys([one.line, other.line]))
            message = rejection.message + f" (only with {lines} together)" * (one is not other)
            conflict = _Conflict(list(dict.fromkeys([other.key, one.key])), replace(rejection, message=message))
            self._conflicts.append(conflict)
            self._judge.condemn(other.key, conflict.rejection)
        return True


def _same_pairs(
    first: Operation, last: Operation, ops: list[Operation], cutter: Cutter
) -> Iterator[tuple[Operation, Operation]]:
    """If one op feeds the other, the same pair in the other layers. Each would cost a bisection."""

    def likeness(one: Operation, other: Operation) -> object:
        return cutter.excerpt([one, other], [value for value in other.results if value.used], beside=other)

    if any(value.owner is first for value in last.inputs()):
        model = likeness(first, last)
        for op in (op for op in ops if op is not last and op.kind == last.kind):
            for feeder in dict.fromkeys(value.owner for value in op.inputs()):
                if feeder and feeder.kind == first.kind and likeness(feeder, op) == model:
                    yield feeder, op


def _first(count: int, holds: Callable[[int], object]) -> int:
    """The lowest number for which it holds, given that it does for `count - 1`."""
    return bisect_left(range(count - 1), True, key=lambda number: bool(holds(number)))


def _function_blocks(root: Operation) -> Iterator[Block]:
    return (block for op in root.walk() if is_function(op) for block in op.blocks)


def _sound_ops(block: Block, stuck: Collection[Operation], cutter: Cutter) -> list[Operation]:
    """Those that are not known to fail, and that an excerpt would not bring along by itself."""
    return [
        op
        for op in block.ops
        if not (is_constant(op) or is_terminator(op) or op.is_bridge or op.name == "torch.prim.ListConstruct")
        and not any(inner in stuck for inner in op.walk())
        and cutter.stands_alone(op)
    ]


def _top_ops(root: Operation) -> Iterator[Operation]:
    return (op for block in _function_blocks(root) for op in block.ops)


def _with_bodies(ops: Iterable[Operation]) -> Iterator[Operation]:
    return (inner for op in ops for inner in op.walk())
