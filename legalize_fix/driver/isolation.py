"""When the file fails although each op passed its front-end probe: find the ops that fail where they stand.

Each strategy returns the knowledge to go on with, or None if it found nothing. They are listed by rising cost.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.barriers import BarrierSearch, is_typical_of_fusion, places_for_barriers
from legalize_fix.driver.bisection import Excerpts, without_all_that_can_go
from legalize_fix.driver.blame import rejected_signatures
from legalize_fix.driver.knowledge import Guess, Knowledge
from legalize_fix.ir.graph import Block, Key, Operation
from legalize_fix.ir.traits import function_blocks, is_a_model, only_moves_data
from legalize_fix.rules.registry import Rule
from legalize_fix.source.lexer import Lexed
from legalize_fix.source.splice import Spliced
from legalize_fix.support.log import log
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter

Kind = tuple[str, str]  # an op's name and its types


@dataclass(frozen=True)
class Search:
    failed: Attempt
    root: Operation  # what the attempt was made from
    converter: Converter
    is_exhaustive: bool

    @property
    def knowledge(self) -> Knowledge:
        return self.failed.knowledge

    @property
    def blocks(self) -> list[Block]:
        return function_blocks(self.failed.plan.root)

    @property
    def is_small(self) -> bool:
        return not is_a_model(self.root)

    @property
    def is_worth_compiles(self) -> bool:
        """Not a model that cannot pass, whatever else is found."""
        return self.is_exhaustive or not self.failed.cannot_pass

    def rules_for(self, op: Operation) -> list[Rule]:
        return self.converter.conversion.rulebook.matching(op)

    def finds_fault(self, ops: Iterable[Operation]) -> bool:
        """With thorough probes. The oracle keeps what they find."""
        return self.converter.oracle.rejects_any(map(Cutter(self.failed.plan.failed_ops).probe, ops), thorough=True)

    def anticipate_rewrites(self, ops: Iterable[Operation]) -> None:
        """A small file compiles as quickly as a probe. So while the ops are probed, it is tried with them rewritten."""
        if self.is_small and self.failed.rejection and self.converter.confirm.has_a_job_to_spare:
            likely = self.knowledge.marking_illegal({op.key: self.failed.rejection for op in ops})
            plan, _ = next(self.converter.plans(self.root, likely))
            if len(plan.rewrites) > len(self.failed.plan.rewrites) and not plan.failures:
                self.converter.anticipate(plan, likely, stands=True)


def isolate(failed: Attempt, root: Operation, converter: Converter, *, is_exhaustive: bool) -> Knowledge | None:
    if any(rejected_signatures(failed.plan.root, converter.oracle, thorough=False)):  # then no rewrite can help
        return None
    for strategy in STRATEGIES:
        if knowledge := strategy(Search(failed, root, converter, is_exhaustive)):
            log.debug("isolation: %s found more", strategy.__name__.replace("_", " "))
            return knowledge
    return None


def before_any_compile(
    first: Rejection, file: Spliced, root: Operation, converter: Converter, knowledge: Knowledge
) -> Knowledge | None:
    """The file failed in code generation. Unless the ops that were named are rewritten anyway, it would do so again."""
    plan, _ = next(converter.plans(root, knowledge))
    failed = Attempt(knowledge, plan, file, first)
    if {op.line for op in failed.hinted} & {rewrite.op.line for rewrite in plan.rewrites}:
        return None
    return following_the_hints(Search(failed, root, converter, is_exhaustive=False))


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


def taking_back_a_guess(search: Search) -> Knowledge | None:
    """The compiler named an op again whose barriers were a guess, or named none. So they are now probed."""
    guess, named = search.knowledge.guess, {op.key for op in search.failed.hinted}
    is_in_doubt = guess and (named & guess.ops or not named)
    return replace(guess.known_before, guess=None, may_guess=False) if guess and is_in_doubt else None


def following_the_hints(search: Search) -> Knowledge | None:
    """The ops that the compiler named, through code generation: alone, and with their neighbours."""
    return None if search.failed.plan.failures else _looking_at(search.failed.hinted, search)


def asking_for_hints(search: Search) -> Knowledge | None:
    """An op's own `loc(...)` hides its line from us. One more compile, without those, is less than a bisection."""
    document = search.failed.spliced.document
    if search.failed.plan.failures or search.is_small or not (document.is_bytecode or "loc(" in document.text):
        return None
    plain = document.with_text(Lexed(document.text).without_locations()).as_bytecode(False)
    located = replace(search.failed, rejection=search.converter.confirm(plain))
    return _looking_at(located.hinted, search)


def _looking_at(hinted: list[Operation], search: Search) -> Knowledge | None:
    if search.failed.rejection and is_typical_of_fusion(search.failed.rejection):
        return _with_their_neighbours(hinted, search) or _each_alone(hinted, search)
    return _each_alone(hinted, search) or _with_their_neighbours(hinted, search)


def _each_alone(hinted: list[Operation], search: Search) -> Knowledge | None:
    search.anticipate_rewrites(hinted)
    return search.knowledge if search.finds_fault(hinted) else None


def _with_their_neighbours(hinted: list[Operation], search: Search) -> Knowledge | None:
    barriers, guessed, oracle = dict[Key, str](), set[Key](), search.converter.oracle
    for block in search.blocks if search.converter.may_add_barriers else ():
        excerpts = Excerpts(block, (), oracle)
        last_of_each_line = {op.line: op for op in excerpts.ops if op in hinted}
        found = BarrierSearch(excerpts, oracle, may_guess=search.knowledge.may_guess)
        found.near(list(last_of_each_line.values()))
        barriers |= found.barriers
        guessed |= found.guessed
    learned = search.knowledge.with_barriers(barriers)
    return replace(learned, guess=Guess(frozenset(guessed), search.knowledge)) if learned and guessed else learned


def probing_thoroughly(search: Search) -> Knowledge | None:
    """The ops that have a rule, through code generation. Beside a failed op, only those that no excerpt can hold."""
    tops, failed = [op for block in search.blocks for op in block.ops], search.failed.plan.failed_ops
    if failed:
        holders = [op for op in tops if op not in failed and not failed.isdisjoint(op.walk())]
        found = search.finds_fault(op for op in _with_bodies(holders) if not op.regions and op not in failed)
    else:
        curable = list(filter(search.rules_for, _with_bodies(tops)))
        found = search.finds_fault(filter(_often_fails_late, curable)) or search.finds_fault(curable)
    return search.knowledge if found else None


def _often_fails_late(op: Operation) -> bool:
    """The front end passes `math` ops on, and so it does with arithmetic on complex numbers and 8-bit floats."""
    dtypes = (value.type.dtype for value in (*op.operands, *op.results))
    is_unusual = any(dtype and (dtype.is_complex or (dtype.is_float and dtype.bits <= 8)) for dtype in dtypes)
    return op.name.startswith("math.") or (is_unusual and not only_moves_data(op))


def bisecting(search: Search) -> Knowledge | None:
    """Compile each function without its failed ops. If that fails too, probe every op, and then narrow it down."""
    for block in search.blocks if search.is_worth_compiles else ():
        excerpts = Excerpts(block, search.failed.plan.failed_ops, search.converter.oracle)
        if not excerpts.ops or not excerpts.rejection(excerpts.ops):
            continue
        inner = list(_with_bodies(excerpts.ops))
        if search.finds_fault(filter(search.rules_for, inner)) or search.finds_fault(inner):
            return search.knowledge
        run = excerpts.narrowed(excerpts.ops)
        if search.converter.may_add_barriers and (separated := _separating(run, excerpts, search)):
            return separated
        conflicts = excerpts.conflicts(run)
        if conflicts and conflicts[0].accused not in search.knowledge.rejections():
            return replace(search.knowledge, conflicts=(*search.knowledge.conflicts, *conflicts))
    return None


def _separating(run: list[Operation], excerpts: Excerpts, search: Search) -> Knowledge | None:
    """With the barriers that cure a failing run, here and in the other layers."""
    rejection, places = excerpts.rejection(run), places_for_barriers(run, search.converter.oracle)
    keys = [other[run.index(op)].key for other in (run, *excerpts.alike(run)) for op in places]
    return search.knowledge.with_barriers(dict.fromkeys(keys, rejection.message)) if rejection else None


def probing_with_callees(search: Search) -> Knowledge | None:
    """An op that names a function is compiled together with it."""
    plan, known = search.failed.plan, search.knowledge.rejections()
    cutter, illegal = Cutter(plan.failed_ops), {}
    for op in (op for block in search.blocks for op in block.ops if op.key not in known):
        if (probe := cutter.probe_with_callees(op)) and (rejection := search.converter.oracle.verdict(probe)):
            illegal[op.key] = rejection
    return search.knowledge.marking_illegal(illegal) if illegal else None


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
    [highest] = set(levels.values())
    needed = without_all_that_can_go(list(keys), lambda kinds: compiles(dict.fromkeys(kinds, highest)))
    levels = dict.fromkeys(needed, highest)
    for kind in needed:
        levels = next(filter(compiles, ({**levels, kind: level} for level in range(highest))), levels)
    return knowing(levels)


def _with_bodies(ops: Iterable[Operation]) -> Iterator[Operation]:
    return (inner for op in ops for inner in op.walk())


STRATEGIES = (
    suspecting_the_input,
    accusing_the_other_op,
    taking_back_a_guess,
    following_the_hints,
    asking_for_hints,
    probing_with_callees,
    probing_thoroughly,
    bisecting,
    trying_rewrites,
)
