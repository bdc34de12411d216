"""When the file fails although each op passed its front-end probe: find the ops that fail where they stand.

Each strategy returns the knowledge to go on with, or None if it found nothing. They are listed by rising cost.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.bisection import Excerpts
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Block, Key, Operation
from legalize_fix.ir.traits import is_function
from legalize_fix.rules.registry import Rule
from legalize_fix.support.log import log
from legalize_fix.targets.excerpt import Cutter

Kind = tuple[str, str]  # an op's name and its types


@dataclass(frozen=True)
class Search:
    failed: Attempt
    root: Operation  # what the attempt was made from
    converter: Converter

    @property
    def knowledge(self) -> Knowledge:
        return self.failed.knowledge

    @property
    def blocks(self) -> list[Block]:
        return [block for op in self.failed.plan.root.walk() if is_function(op) for block in op.blocks]

    def rules_for(self, op: Operation) -> list[Rule]:
        return self.converter.conversion.rulebook.matching(op)

    def finds_fault(self, ops: Iterable[Operation]) -> bool:
        """With thorough probes. The oracle keeps what they find."""
        return self.converter.oracle.rejects_any(map(Cutter(self.failed.plan.failed_ops).probe, ops), thorough=True)


def isolate(failed: Attempt, root: Operation, converter: Converter) -> Knowledge | None:
    for strategy in STRATEGIES:
        if knowledge := strategy(Search(failed, root, converter)):
            log.debug("isolation: %s found more", strategy.__name__.replace("_", " "))
            return knowledge
    return None


def suspecting_the_input(search: Search) -> Knowledge | None:
    """The file compiled until a flag had it rewritten. Now its own ops are probed too."""
    return replace(search.knowledge, input_compiles=False) if search.knowledge.input_compiles else None


def accusing_the_other_op(search: Search) -> Knowledge | None:
    """Of two ops that fail together, no rule rewrites the one that was marked illegal."""
    failed = [op.key for op in search.failed.plan.failed_ops]
    conflicts = tuple(
        replace(conflict, turn=conflict.turn + 1)
        if conflict.turn < len(conflict.suspects) > 1 and any(conflict.accused[: len(key)] == key for key in failed)
        else conflict
        for conflict in search.knowledge.conflicts
    )
    return replace(search.knowledge, conflicts=conflicts) if conflicts != search.knowledge.conflicts else None


def probing_thoroughly(search: Search) -> Knowledge | None:
    """The likely ops through code generation. If an op has failed already, there may be nothing more to find."""
    if search.failed.plan.failures:
        return None
    curable = [op for op in _with_bodies(op for block in search.blocks for op in block.ops) if search.rules_for(op)]
    lowered_last = [op for op in curable if op.name.startswith("math.")]  # a front-end probe says nothing of these
    found = search.finds_fault([*search.failed.hinted, *lowered_last]) or search.finds_fault(curable)
    return search.knowledge if found else None


def bisecting(search: Search) -> Knowledge | None:
    """Compile each function without its failed ops. If that fails too, probe every op, and then narrow it down."""
    for block in search.blocks:
        excerpts = Excerpts(block, search.failed.plan.failed_ops, search.converter.oracle)
        if not excerpts.ops or not excerpts.rejection(excerpts.ops):
            continue
        inner = list(_with_bodies(excerpts.ops))
        if search.finds_fault(filter(search.rules_for, inner)) or search.finds_fault(inner):
            return search.knowledge
        conflicts = excerpts.conflicts(excerpts.narrowed(excerpts.ops))
        if conflicts and conflicts[0].accused not in search.knowledge.rejections():
            return replace(search.knowledge, conflicts=(*search.knowledge.conflicts, *conflicts))
    return None


def trying_rewrites(search: Search) -> Knowledge | None:
    """Where excerpts cannot tell: rewrite every suspect, then take back all that the file compiles without.

    Each op gets its smallest rewrite first, and a larger one only if the file still fails.
    """
    failed = {inner.key for op in search.failed.plan.failed_ops for inner in op.walk()}
    rewritten = {rewrite.op.key for rewrite in search.failed.plan.rewrites}
    keys: dict[Kind, list[Key]] = {}
    most_rules = 0
    for op in search.root.walk():
        if (op.key in failed if failed else op.key not in rewritten) and (rules := search.rules_for(op)):
            keys.setdefault((op.kind, op.signature), []).append(op.key)
            most_rules = max(most_rules, len(rules))

    def knowing(levels: dict[Kind, int]) -> Knowledge:
        return replace(search.knowledge, trials={key: level for kind, level in levels.items() for key in keys[kind]})

    def compiles(levels: dict[Kind, int]) -> bool:
        return not search.converter.attempt(search.root, knowing(levels)).rejection

    levels = next(filter(compiles, (dict.fromkeys(keys, level) for level in range(most_rules))), None)
    if levels is None:
        return None
    levels = _without_all_that_can_go(levels, list(levels), compiles)
    for kind, highest in list(levels.items()):
        levels = next(filter(compiles, ({**levels, kind: level} for level in range(highest))), levels)
    return knowing(levels)


def _without_all_that_can_go(
    levels: dict[Kind, int], kinds: Collection[Kind], compiles: Callable[[dict[Kind, int]], bool]
) -> dict[Kind, int]:
    fewer = {kind: level for kind, level in levels.items() if kind not in kinds}
    if compiles(fewer):
        return fewer
    half = len(kinds) // 2
    for part in (list(kinds)[:half], list(kinds)[half:]) if half else ():
        levels = _without_all_that_can_go(levels, part, compiles)
    return levels


def _with_bodies(ops: Iterable[Operation]) -> Iterator[Operation]:
    return (inner for op in ops for inner in op.walk())


STRATEGIES = (suspecting_the_input, accusing_the_other_op, probing_thoroughly, bisecting, trying_rewrites)
