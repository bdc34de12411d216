"""One turn of the pipeline: a rewrite plan that the probes agree with, spliced and put to the real compilers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from legalize_fix.driver.conversion import Conversion
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.driver.legality import Legality
from legalize_fix.driver.plan import Failure, Plan
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_a_model, is_function, may_depend_on_weights, passes_only_tensors
from legalize_fix.passes.base import Prepared, Repair
from legalize_fix.passes.fusion_barrier import FusionBarrier
from legalize_fix.passes.raise_opset import lacks_an_opset
from legalize_fix.source.parse import Program
from legalize_fix.source.splice import Spliced, splice
from legalize_fix.support.jobs import check_cancelled
from legalize_fix.support.log import log, timed
from legalize_fix.targets.rejection import Rejection
from legalize_fix.targets.scheduler import Scheduler


@dataclass(frozen=True)
class Attempt:
    knowledge: Knowledge
    plan: Plan
    spliced: Spliced
    rejection: Rejection | None = None
    repairs: tuple[Repair, ...] = ()  # those made after the conversion

    @property
    def hinted(self) -> list[Operation]:
        """The ops on the lines that the compiler named."""
        return self.ops_on(self.rejection.lines if self.rejection else ())

    def ops_on(self, lines: Iterable[int]) -> list[Operation]:
        original = set(self.spliced.original_lines(lines))
        return [op for op in self.plan.root.walk() if op.line in original and op.results]

    @property
    def cannot_pass(self) -> bool:
        """Whether the compiler failed on an op that no rule rewrites, as that op's probe did."""
        return any(map(self.is_about, self.plan.failures))

    def is_about(self, failure: Failure) -> bool:
        """Tell whether the compiler's error is that of this op, where it stands."""
        if not self.rejection or not failure.rejection.message.startswith(self.rejection.message):
            return False
        lines = set(self.spliced.original_lines(self.rejection.lines))
        return failure.op.line in lines or not lines


@dataclass(frozen=True)
class Converter:
    program: Program
    conversion: Conversion
    legality: Legality
    scheduler: Scheduler

    def plans(self, root: Operation, knowledge: Knowledge) -> Iterator[tuple[Plan, Knowledge]]:
        """Convert, and ask the pending probes, until that changes nothing. The last plan is final."""
        while True:
            check_cancelled()
            with timed("rules", "conversion"):
                plan = self.conversion.plan(root, self.legality.verdicts, knowledge)
            yield plan, knowledge
            illegal = {key: rejection for key, rejection in plan.requests.items() if rejection}
            in_parts = knowledge.needed_in_parts | (plan.requests.keys() - illegal.keys())
            granted = replace(knowledge.with_illegal(illegal), needed_in_parts=in_parts)
            is_news = self.legality.ask_across_sizes(plan.pending)
            if not is_news and granted == knowledge and plan.pending.keys() <= self.legality.verdicts.keys():
                return
            knowledge = granted

    def convert(self, root: Operation, knowledge: Knowledge) -> Attempt:
        """Return the final plan, spliced into the file."""
        is_model = is_a_model(root)
        for plan, known in self.plans(root, knowledge):
            if is_model:  # its pending probes usually pass
                self._prefetch(plan, known)
        if not is_model:
            self._prefetch(plan, known)
        applied = [(rewrite.op, f"{rewrite.rule.name}: applied") for rewrite in plan.rewrites]
        for op, outcome in sorted([*plan.declines, *applied], key=lambda entry: entry[0].line):
            log.debug("  line %d, %s: %s", op.line, op.kind, outcome)
        return self._spliced(plan, known)

    def _prefetch(self, plan: Plan, knowledge: Knowledge) -> None:
        """Let the compile start while the plan is still being checked."""
        is_ill_typed = any(value.is_untyped for op in plan.root.walk() for value in op.results)
        if (plan.rewrites or knowledge.changes_anyway) and not (plan.failures or plan.requests or is_ill_typed):
            self.scheduler.prefetch(lambda: self._spliced(plan, knowledge).spliced.document)

    def confirm(self, attempt: Attempt) -> Attempt:
        """Return the attempt with the compilers' verdict."""
        failures = attempt.plan.failures
        # Ill-typed IR cannot pass, and a compiler that is given it may grow without end.
        if untyped := [each for each in failures if any(value.is_untyped for value in each.op.results)]:
            return replace(attempt, rejection=untyped[0].rejection)

        root, document = attempt.plan.root, attempt.spliced.document
        if self.scheduler.is_slow_to_read(document) and not (passes_only_tensors(root) or lacks_an_opset(root)):
            failures = [*failures, *self.legality.rejected_signatures(root)]

        def is_foreseen(rejection: Rejection) -> bool:
            named = filter(replace(attempt, rejection=rejection).is_about, failures)
            return any(is_function(each.op) or not may_depend_on_weights(each.op) for each in named)

        return replace(attempt, rejection=self.scheduler.compile(document, is_foreseen if failures else None))

    def _spliced(self, plan: Plan, knowledge: Knowledge) -> Attempt:
        """Barriers come last, since they may follow an op that a rule emitted."""
        against_faults = knowledge.objections.barriers
        if not (plan.rewrites or knowledge.changes_anyway or against_faults):
            return Attempt(knowledge, plan, splice(self.program, self.program.root))
        if not (knowledge.barriers or against_faults):
            return Attempt(knowledge, plan, splice(self.program, plan.root))
        separated = FusionBarrier(knowledge.barriers, against_faults).run(Prepared(plan.root))
        ops = {op.key: op for op in separated.root.walk()}
        plan = replace(
            plan, root=separated.root, failures=[replace(each, op=ops[each.op.key]) for each in plan.failures]
        )
        return Attempt(knowledge, plan, splice(self.program, plan.root), None, separated.repairs)
