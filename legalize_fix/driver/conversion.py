"""The dialect conversion: from the ops, the rules and what is known so far, to a rewrite plan.

Each illegal op is replaced by the first rule whose own ops are legal, or can be made so in their turn. An op whose
probe has no verdict yet is taken to be legal, and the plan lists that probe as pending. Plans are cheap and start
from the file each time, so that a new verdict never has to be undone.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.driver.plan import Failure, Plan
from legalize_fix.ir.facts import Facts
from legalize_fix.ir.graph import Block, Key, Operation
from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.ir.traits import GUARDED, is_module_or_function, through_lists
from legalize_fix.miscompiles import Catalogue
from legalize_fix.rules.applying import Rewrite, RuleFailed, apply, check_preconditions
from legalize_fix.rules.registry import Rule, Step
from legalize_fix.rules.rulebook import Rulebook
from legalize_fix.targets.probes.builder import ProbeBuilder, restates
from legalize_fix.targets.probes.probe import Probe
from legalize_fix.targets.rejection import Rejection
from legalize_fix.tensor import Decline
from legalize_fix.tensor.emitters.base import has_loop

Trail = tuple[tuple[Rule, str], ...]  # the rules, and the ops, that led to an emitted op


class _Restated(Exception):
    """A rule gave the very op that it was to replace."""


@dataclass(frozen=True)
class Conversion:
    rulebook: Rulebook
    facts: Facts
    catalogue: Catalogue

    def plan(self, root: Operation, verdicts: Mapping[Probe, Rejection | None], knowledge: Knowledge) -> Plan:
        """It writes to nothing that it is given."""
        rewriter = Rewriter(root)
        plan = Plan(rewriter.root)
        _Legalizer(self, rewriter, verdicts, knowledge).legalize(plan.root, plan, (), not knowledge.input_compiles)
        alive = set(rewriter.finish().walk())
        plan.failures = [failure for failure in plan.failures if failure.op in alive]
        plan.kept = {op: reasons for op, reasons in plan.kept.items() if op in alive}
        return plan


class _Legalizer:
    def __init__(
        self, given: Conversion, rewriter: Rewriter, verdicts: Mapping[Probe, Rejection | None], knowledge: Knowledge
    ) -> None:
        self._rulebook, self._facts, self._catalogue = given.rulebook, given.facts, given.catalogue
        self._rewriter, self._verdicts, self._knowledge = rewriter, verdicts, knowledge
        self._failed: dict[Operation, Rejection] = {}
        self._builder = ProbeBuilder(self._failed)

    def legalize(self, op: Operation, plan: Plan, trail: Trail, suspected: bool) -> None:
        """What is inside a legal op is not suspected, and not probed."""
        op.operands = [value.current for value in op.operands]
        if is_module_or_function(op):
            self._legalize_blocks(op.blocks, plan, trail, suspected)
            return

        rejection = self._rejection(op, plan, suspected)
        failures_before, rewrites_before = len(plan.failures), len(plan.rewrites)
        self._legalize_blocks(
            op.blocks, plan, trail, bool(rejection) or (suspected and not self._builder.can_probe(op))
        )
        if rejection and len(plan.rewrites) > rewrites_before:
            rejection = self._rejection(op, plan, suspected)

        if op.key in self._knowledge.objections.guarded:
            self._rewriter.set_attribute(op, GUARDED, "unit")
        if wrong := None if rejection else self._catalogue.find(op) or self._knowledge.objections.ops.get(op.key):
            plan.miscompiled[op] = wrong
        is_needed = (
            bool(rejection or wrong) or op.key in self._knowledge.trials or op.key in self._knowledge.needed_in_parts
        )
        preferred = self._rulebook.preferred_by(self._facts) if self._knowledge.changes_anyway else ()
        forced = () if trail else self._rulebook.forced
        first = [*forced, *(() if rejection else preferred), *(wrong.cures if wrong else ())]
        rules = self._rulebook.matching(op, first, only_those=not is_needed) if is_needed or first else []

        rewrite, reasons = self._first_that_works(op, rules, plan, trail)
        if rewrite:
            remarks = (rejection.message,) * rejection.met_cap if rejection else ()
            rewrite = replace(
                rewrite, forced=not is_needed and rewrite.rule.name in forced, remarks=(*remarks, *rewrite.remarks)
            )
            plan.rewrites[rewrites_before:] = [rewrite]  # its body's too
            self._rewriter.replace(op, rewrite.ops, rewrite.results)
        elif rejection and len(plan.failures) == failures_before:
            self._failed[op] = rejection
            plan.failures.append(Failure(op, rejection, reasons))
            plan.requests.update(_requests_to_producers(op, rejection))
        elif wrong or (not is_needed and any(rule.name in forced for rule in rules)):
            plan.kept[op] = reasons

    def _legalize_blocks(self, blocks: list[Block], plan: Plan, trail: Trail, suspected: bool) -> None:
        for block in blocks:
            for op in block.ops:
                self.legalize(op, plan, trail, suspected)
            self._rewriter.update(block)

    def _rejection(self, op: Operation, plan: Plan, suspected: bool) -> Rejection | None:
        if op.key in self._knowledge.illegal:
            return self._knowledge.illegal[op.key]
        # An ONNX sequence that the target cannot build goes away once all its users are rewritten.
        sequences = (value.owner for value in op.operands if value.type.is_tensor_list and op.kind.startswith("onnx."))
        if inherited := next((self._failed[each] for each in sequences if each in self._failed), None):
            return inherited
        probe = self._builder.probe(op) if suspected and not self._builder.follows_a_lost_type(op) else None
        if probe and probe not in self._verdicts:
            plan.pending[probe] = None
        return self._verdicts.get(probe) if probe else None

    def _first_that_works(
        self, op: Operation, rules: list[Rule], plan: Plan, trail: Trail
    ) -> tuple[Rewrite | None, tuple[str, ...]]:
        """Return the rewrite if there is one, and why the rules before it declined."""
        found, reasons, bugs = None, list[str](), list[str]()
        try:
            check_preconditions(self._rulebook.registry.preconditions_of(op.kind) if rules else (), op)
        except Decline as decline:
            rules, reasons = [], [str(decline)]
        to_pass_over = self._knowledge.trials.get(op.key, 0)
        for rule in (rule for rule in rules if _gets_a_turn(rule, op, trail)):
            try:
                found = self._apply(rule, op, plan, trail)
            except _Restated:
                continue
            except Decline as decline:
                reasons.append(f"{rule.name}: {decline}")
                bugs += reasons[-1:] if isinstance(decline, RuleFailed) else []
                continue
            if (to_pass_over := to_pass_over - 1) < 0:
                break
        plan.declines += [(op, reason) for reason in reasons]
        return found and replace(found, remarks=(*found.remarks, *bugs)), tuple(reasons)

    def _apply(self, rule: Rule, op: Operation, plan: Plan, trail: Trail) -> Rewrite:
        if rule.name in self._rulebook.skipped:
            raise Decline("skipped, as you asked")
        if fault := self._knowledge.objections.rules.get((op.key, rule.name)):
            raise Decline(fault)
        is_trial, trail = op.key in self._knowledge.trials, (*trail, (rule, op.kind))
        rewrite = apply(rule, op, self._facts)
        if (rule.step is Step.DEFINE or op in plan.miscompiled) and restates(rewrite.ops, op):
            raise _Restated
        rewrite, inner = self._legalized(rewrite, plan, trail)
        if not is_trial and _fails_at_a_loop(rewrite, inner):
            rewrite, inner = self._legalized(apply(rule, op, replace(self._facts, has_loops=False)), plan, trail)
        if (inner.failures and not is_trial) or inner.unmended:
            raise Decline(_explain(inner, op))
        plan.pending.update(inner.pending)
        return rewrite

    def _legalized(self, rewrite: Rewrite, plan: Plan, trail: Trail) -> tuple[Rewrite, Plan]:
        """Legalize the ops that a rule emitted in their turn, under a plan of their own."""
        inner, block, key = Plan(rewrite.op), Block(ops=rewrite.ops), rewrite.op.key
        self._legalize_blocks([block], inner, trail, suspected=True)
        # A request to one of the rule's own ops may save the rule, and can harm nothing else.
        plan.requests.update({asked: why for asked, why in inner.requests.items() if asked[: len(key)] == key})
        plan.declines += inner.declines
        plan.miscompiled |= inner.miscompiled
        return rewrite.including(inner.rewrites, block.ops), inner


def _gets_a_turn(rule: Rule, op: Operation, trail: Trail) -> bool:
    """A rule never rewrites its own output. If a small step did not save an op, the original is decomposed."""
    adjusted = any(kind == op.kind and earlier.step < Step.DECOMPOSE for earlier, kind in trail[-1:])
    return (rule, op.kind) not in trail and not (adjusted and rule.step >= Step.DECOMPOSE)


def _fails_at_a_loop(rewrite: Rewrite, inner: Plan) -> bool:
    """Tell whether a loop fails, or its body, or what gives it a count or a condition."""

    def with_controls(op: Operation) -> list[Operation | None]:
        return [*op.walk(), *(value.current.owner for value in op.operands if value.type.is_torch_object)]

    failed = inner.failed_ops
    return bool(failed) and has_loop([op for op in rewrite.ops if not failed.isdisjoint(with_controls(op))])


def _explain(inner: Plan, original: Operation) -> str:
    if not inner.failures:
        op = inner.unmended[0]
        return f"it needs {op.kind} {op.signature}, which compiles, but {inner.miscompiled[op].fault}"
    op, target, reasons = inner.failures[0].op, inner.failures[0].rejection.target, inner.failures[0].reasons
    if op.kind == original.kind:
        return f"{target} rejects that form too"
    return f"it needs {op.kind} {op.signature}, which {target} rejects too" + "".join(
        f" ({why})" for why in reasons[-1:]
    )


def _requests_to_producers(op: Operation, rejection: Rejection) -> Iterator[tuple[Key, Rejection | None]]:
    """The fault may lie with an op that feeds this one."""
    for value in through_lists(op.operands):
        if value.owner and value.type.is_tensor_list and not value.owner.is_materialization:
            yield value.owner.key, rejection
        elif value.owner and value.type.is_complex and not value.parts:
            yield value.owner.key, None
