"""read -> passes -> convert -> splice -> confirm -> (verify), and from a failure back through isolation."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.blame import NO_RULE, causes_of
from legalize_fix.driver.conversion import Conversion, Failure
from legalize_fix.driver.isolation import isolate
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.backend import Backend
from legalize_fix.ir.graph import Operation
from legalize_fix.rules.rulebook import Rulebook
from legalize_fix.source.document import Document
from legalize_fix.source.parse import Program, parse
from legalize_fix.support.cache import Cache
from legalize_fix.support.log import timed
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.confirm import Confirmer
from legalize_fix.targets.setup import check_setup, takes_probes
from legalize_fix.verify.verifier import Verifier

_MOST_ROUNDS = 100  # each one finds a failure that only shows in context; real models need one or two


@dataclass(frozen=True)
class Run:
    attempt: Attempt  # the last one
    untouched: dict[Operation, tuple[str, ...]]  # the file's ops that stay, with the reasons if one should not
    blamed: list[Failure]


@dataclass
class Pipeline:
    document: Document
    rulebook: Rulebook
    confirm: Confirmer
    verifier: Verifier
    cache: Cache
    progress: Callable[[str], None]

    @cached_property
    def program(self) -> Program:
        with timed("reading", "parse"):
            return parse(self.document)

    def first_verdict(self) -> Rejection | None:
        """On the file as it came. While the compiler works, get ready for a rejection."""
        return self.confirm(self.document, meanwhile=[lambda: self.rulebook.registry, lambda: self.program])

    def run(self, first: Rejection | None) -> Run:
        converter = self._converter(first)
        knowledge = Knowledge(input_compiles=first is None)
        root = self.program.root

        for _ in range(_MOST_ROUNDS):
            attempt = converter.attempt(root, knowledge)
            learned = isolate(attempt, root, converter) if attempt.rejection else self._disproved(attempt, root)
            if learned is None:
                break
            knowledge = learned

        if not attempt.rejection:
            return Run(attempt, _untouched(attempt, root), [])
        for target in self.confirm.targets:
            check_setup(target)
        return Run(attempt, _untouched(attempt, root), causes_of(attempt, converter.oracle))

    def _converter(self, first: Rejection | None) -> Converter:
        targets = self.confirm.targets
        backend = Backend.common_to([target.backend for target in targets])
        oracle = Oracle([target for target in targets if takes_probes(target, first)], self.cache, self.progress)
        return Converter(self.program, Conversion(self.rulebook, backend, lambda op: None), oracle, self.confirm)

    def _disproved(self, attempt: Attempt, root: Operation) -> Knowledge | None:
        """With the ops and rules that give wrong numbers, if the verifier finds any."""
        if not self.verifier.lowerings:
            return None
        found = self.verifier.objections(attempt.plan.rewrites, list(_untouched(attempt, root)))
        known = attempt.knowledge.marking_illegal(found.ops)
        return replace(known, disproved={**known.disproved, **found.rules}) if found.ops or found.rules else None


def _untouched(attempt: Attempt, root: Operation) -> dict[Operation, tuple[str, ...]]:
    given = {op.key for op in root.walk()}
    reasons = {failure.op: failure.reasons or (NO_RULE,) for failure in attempt.plan.failures}
    return {op: reasons.get(op, ()) for op in attempt.plan.root.walk() if op.key in given}
