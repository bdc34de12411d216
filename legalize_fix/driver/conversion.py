"""Write a draft: the program with each rejected op replaced by the first rule whose ops are accepted.

What a rule emits is judged like any other op, and rewritten in its turn. If that fails for good, the
next rule for the original op is tried. Drafts are cheap and start from the file each time, so that
a new verdict never has to be undone.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field

from legalize_fix.driver.oracle import Judge
from legalize_fix.ir.graph import Block, Key, Operation, Value
from legalize_fix.ir.traits import is_pure, is_shell, touches_memory
from legalize_fix.rules.registry import Rule, Step
from legalize_fix.rules.rulebook import Rulebook
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter
from legalize_fix.tensor import Decline, Op, require
from legalize_fix.tensor.binding import Expansion, check, expand
from legalize_fix.tensor.emitters.base import has_loop, unrolling

Trail = tuple[tuple[Rule, str], ...]  # the rules, and the ops, that led to an emitted op


@dataclass(frozen=True)
class Rewrite:
    op: Operation
    rule: Rule
    ops: list[Operation]
    results: list[Value | None]
    rules: tuple[str, ...]
    notes: tuple[str, ...]
    forced: bool = False
    inner: tuple[Rewrite, ...] = ()  # of the ops that the rule emitted


@dataclass(frozen=True)
class Stuck:
    op: Operation
    rejection: Rejection | None  # None if the op is accepted, and a forced rule declined
    reasons: tuple[str, ...]


@dataclass
class Draft:
    root: Operation
    rewrites: list[Rewrite] = field(default_factory=list)
    stuck: list[Stuck] = field(default_factory=list)
    unforced: list[Stuck] = field(default_factory=list)


def write_draft(root: Operation, rulebook: Rulebook, judge: Judge, insisted: Collection[Key] = ()) -> Draft:
    """It stands once the judge has settled. `insisted` ops get their fullest rewrite, whatever the probes say."""
    draft = Draft(root.clone())
    _Rewriter(rulebook, judge, insisted).legalize(draft.root, draft, (), suspected=not judge.file_compiles)
    alive = _erase_dead(draft.root)
    draft.stuck = [stuck for stuck in draft.stuck if stuck.op in alive]
    return draft


def replay(model: Rewrite, op: Operation) -> Rewrite:
    """Apply the same rules to an op of other sizes, without asking a compiler. Raises `Decline` if one does."""

    def likeness(op: Operation) -> object:
        return op.kind, [value.type.dtype for value in (*op.operands, *op.results)]

    with nullcontext() if has_loop(model.ops) else unrolling():
        expansion, ops = _expand(model.rule, op, "replayed"), list[Operation]()
    for new in expansion.ops:
        new.operands = [value.current for value in new.operands]
        if alike := next((inner for inner in model.inner if likeness(inner.op) == likeness(new)), None):
            _replace_results(new, inner := replay(alike, new))
            ops += inner.ops
        else:
            ops.append(new)
    return Rewrite(
        op, model.rule, ops, [value and value.current for value in expansion.results], model.rules, model.notes
    )


class _Rewriter:
    def __init__(self, rulebook: Rulebook, judge: Judge, insisted: Collection[Key]) -> None:
        self._rulebook, self._judge, self._insisted = rulebook, judge, insisted
        self._given_up: set[Operation] = set()
        self._cutter = Cutter(self._given_up)

    def legalize(self, op: Operation, draft: Draft, trail: Trail, *, suspected: bool) -> list[Operation]:
        """The ops that stand for `op`. What is inside an accepted op is not suspected, and not probed."""
        op.operands = [value.current for value in op.operands]
        rejection = None if is_shell(op) else self._rejection(op, suspected)
        stuck_before, rewrites_before = len(draft.stuck), len(draft.rewrites)
        for block in op.blocks:
            self._legalize_block(block, draft, trail, suspected=suspected if is_shell(op) else rejection is not None)
        if rejection and len(draft.rewrites) > rewrites_before:
            rejection = self._rejection(op, suspected)

        demanded = rejection is not None or op.key in self._insisted or op.key in self._judge.wanted
        if not demanded and (trail or not self._rulebook.forced):
            return [op]
        rules, reasons = self._rulebook.matching(op, only_forced=not demanded), list[str]()
        if rewrite := self._first_that_works(op, rules, trail, reasons, forced=not demanded):
            draft.rewrites[rewrites_before:] = [rewrite]  # those in its body went with it
            _replace_results(op, rewrite)
            return rewrite.ops
        if rejection and len(draft.stuck) == stuck_before:
            self._give_up(op, rejection)
            draft.stuck.append(Stuck(op, rejection, tuple(reasons)))
        elif reasons and not demanded:
            draft.unforced.append(Stuck(op, None, tuple(reasons)))
        return [op]

    def _legalize_block(self, block: Block, draft: Draft, trail: Trail, *, suspected: bool) -> None:
        block.ops = [new for op in block.ops for new in self.legalize(op, draft, trail, suspected=suspected)]

    def _rejection(self, op: Operation, suspected: bool) -> Rejection | None:
        if condemned := self._judge.condemned.get(op.key):
            return condemned
        return self._judge.opinion(self._cutter.probe(op)) if suspected else None

    def _first_that_works(
        self, op: Operation, rules: list[Rule], trail: Trail, reasons: list[str], *, forced: bool
    ) -> Rewrite | None:
        try:
            for precondition in self._rulebook.registry.preconditions_of(op.kind) if rules else ():
                check(precondition, op)
        except Exception as decline:
            reasons.append(f"the op is ill-formed: {decline}")
            return None
        insisted = op.key in self._insisted
        for rule in reversed(rules) if insisted else rules:
            if not _gets_a_turn(rule, op, trail):
                continue
            try:
                return self._apply(rule, op, trail, forced=forced, insisted=insisted)
            except Decline as decline:
                reasons.append(f"{rule.name}: {decline}")
        return None

    def _apply(self, rule: Rule, op: Operation, trail: Trail, *, forced: bool, insisted: bool) -> Rewrite:
        if rule.name in self._rulebook.skipped:
            raise Decline("skipped, as you asked")
        if fault := self._judge.disproved.get((op.key, rule.name)):
            raise Decline(fault)
        expansion = _expand(rule, op, rule.name)
        inner, block = self._legalized(expansion, op, (*trail, (rule, op.kind)))
        stuck = {entry.op for entry in inner.stuck}
        if not insisted and has_loop([new for new in block.ops if not stuck.isdisjoint(_with_controls(new))]):
            with unrolling():
                expansion = _expand(rule, op, f"{rule.name}, unrolled")
            inner, block = self._legalized(expansion, op, (*trail, (rule, op.kind)))
        if inner.stuck and not insisted:
            raise Decline(_explain(inner.stuck[0], op))
        rules = dict.fromkeys([rule.name, *(name for rewrite in inner.rewrites for name in rewrite.rules)])
        notes = dict.fromkeys([*expansion.notes, *(text for rewrite in inner.rewrites for text in rewrite.notes)])
        results = [value and value.current for value in expansion.results]
        return Rewrite(op, rule, block.ops, results, tuple(rules), tuple(notes), forced, tuple(inner.rewrites))

    def _legalized(self, expansion: Expansion, op: Operation, trail: Trail) -> tuple[Draft, Block]:
        inner, block = Draft(op), Block(ops=expansion.ops)
        self._legalize_block(block, inner, trail, suspected=True)
        return inner, block

    def _give_up(self, op: Operation, rejection: Rejection) -> None:
        """The fault may lie with an op that feeds this one. If so, the next draft will know."""
        self._given_up.add(op)
        for value in _through_lists(op.operands):
            if value.owner and value.type.is_tensor_list:
                self._judge.condemn(value.owner.key, rejection)
            elif value.owner and value.type.is_complex and not value.substitute:
                self._judge.want(value.owner.key)


def _with_controls(op: Operation) -> list[Operation | None]:
    """The op, its body, and what gives it a count or a condition."""
    return [*op.walk(), *(value.current.owner for value in op.operands if value.type.is_torch_object)]


def _gets_a_turn(rule: Rule, op: Operation, trail: Trail) -> bool:
    """Not on its own output. And if a small step did not save the op, it is the original that gets decomposed."""
    adjusted = any(kind == op.kind and earlier.step < Step.DECOMPOSE for earlier, kind in trail[-1:])
    return (rule, op.kind) not in trail and not (adjusted and rule.step >= Step.DECOMPOSE)


def _expand(rule: Rule, op: Operation, label: str) -> Expansion:
    try:
        require(rule.matches(Op(op)), "it is not for this op")
        expansion = expand(rule.function, op)
    except Decline:
        raise
    except (Exception, SystemExit) as error:  # a rule's bug costs one op, not the run
        raise Decline(f"the rule failed with {type(error).__name__}: {error}") from error
    emitted = (inner for new in expansion.ops for inner in new.walk())
    for position, new in enumerate(emitted):
        new.key, new.line, new.origin = (*op.key, label, position), op.line, op.origin or op
        new.parent = op.parent if new.parent is None else new.parent
    return expansion


def _explain(stuck: Stuck, original: Operation) -> str:
    assert stuck.rejection is not None
    if stuck.op.kind == original.kind:
        return f"{stuck.rejection.target} rejects that form too"
    why = f" ({stuck.reasons[-1]})" if stuck.reasons else ""
    return f"it needs {stuck.op.kind} {stuck.op.signature}, which {stuck.rejection.target} rejects too{why}"


def _replace_results(op: Operation, rewrite: Rewrite) -> None:
    """A new value takes over the old one's name where it can, so that the users' lines need not change."""
    for old, new in zip(op.results, rewrite.results):
        old.replacement = new
        if new and old.name and "#" not in old.name and not new.name and new.owner in rewrite.ops:
            new.name = old.name


def _through_lists(values: list[Value]) -> Iterator[Value]:
    for value in values:
        if value.owner and value.owner.name == "torch.prim.ListConstruct":
            yield from _through_lists(value.owner.inputs())
        else:
            yield value


def _erase_dead(root: Operation) -> set[Operation]:
    """Erase what the rewrites left unused, and return the rest. Ops that were unused in the file stay."""
    ops = list(root.walk())
    for op in ops:
        op.operands = [value.current for value in op.operands]
    uses, erased = Counter(value for op in ops for value in op.operands), set[Operation]()
    for op in reversed(ops):
        was_used = any(value.used for value in op.results)
        is_harmless = not touches_memory(op) if op.origin else is_pure(op)
        if was_used and is_harmless and not any(uses[value] for value in op.results):
            newly = [inner for inner in op.walk() if inner not in erased]
            erased.update(newly)
            uses.subtract(value for inner in newly for value in inner.operands)
    for op in ops:
        for block in op.blocks:
            block.ops = [child for child in block.ops if child not in erased]
    return set(ops) - erased
