"""What every strategy of isolation works with: the failed attempt, the probes, and a budget."""

from __future__ import annotations

from collections.abc import Iterable, Set

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.plan import Failure
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import bodies, is_a_model, tensor_blocks
from legalize_fix.passes.fusion_barrier import FusionBarrier, probe_with_barriers
from legalize_fix.targets.probes.builder import ProbeBuilder
from legalize_fix.targets.probes.excerpts import Excerpts
from legalize_fix.targets.probes.probe import Probe
from legalize_fix.targets.rejection import Rejection

# Work is counted in ops and not in seconds, so that no timing decides a result.
BUDGET = 8  # compiles of the whole file, from one finding to the next
_OPS_FOR_A_START = 20  # a compiler takes as long to start as for so many ops
_LEAST_OPS = 250  # a smaller file gets the budget of one this long


class BudgetSpent(Exception):
    pass


class Search:
    def __init__(self, failed: Attempt, root: Operation, converter: Converter, *, partial: bool = False) -> None:
        """`root` is what the attempt was made from. With `partial`, everything is looked at, whatever it costs."""
        self.failed, self.root, self.converter = failed, root, converter
        self.knowledge, self.plan, self.blocks = failed.knowledge, failed.plan, tensor_blocks(failed.plan.root)
        self.legality, self.rulebook = converter.legality, converter.conversion.rulebook
        self.may_add_barriers = converter.scheduler.facts.takes_barriers
        self.may_add_barriers &= FusionBarrier.name not in self.rulebook.skipped
        self.file_size = sum(1 for _ in failed.plan.root.walk())
        self.is_hopeless = failed.cannot_pass and is_a_model(root) and not partial
        has_budget = converter.scheduler.has_quick_probes and not partial
        self._left = BUDGET * max(self.file_size, _LEAST_OPS) if has_budget else float("inf")
        self._paid: set[Probe] = set()
        #: The smallest excerpt that was seen to fail.
        self.smallest: Failure | None = None

    def spend(self, ops: int) -> None:
        self._left -= ops + _OPS_FOR_A_START
        if self._left < 0:
            raise BudgetSpent

    def ask(self, probe: Probe) -> Rejection | None:
        """Put an excerpt through code generation."""
        if probe not in self._paid:
            self.spend(probe.function.count("\n"))
            self._paid.add(probe)
        return self.legality.verdict(probe)

    def fails(self, run: list[Operation], excerpts: Excerpts, barriers: Set[Key] = frozenset()) -> Rejection | None:
        """Like `ask`, for some ops of a block. The smallest run that fails is kept for the report."""
        run = excerpts.in_order(run)
        rejection = self.ask(probe_with_barriers(run, barriers) if barriers else excerpts.probe(run))
        if rejection and (self.smallest is None or len(run) <= len(self.smallest.together)):
            self.smallest = Failure(run[-1], rejection, together=tuple(run))
        return rejection

    def rejects_any(self, ops: Iterable[Operation]) -> bool:
        """Put each op through code generation alone. A loop is left for its body's ops to answer for."""
        builder = ProbeBuilder(self.plan.failed_ops)
        return self.legality.ask((builder.probe(op) for op in ops if not bodies(op)), thorough=True)
