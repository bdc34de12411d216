"""Draft, splice and confirm, again and again, until the compilers accept or there is nothing left to learn."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from legalize_fix.diagnose.judge import Judge
from legalize_fix.diagnose.search import Search
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.rewrite import Draft, write_draft
from legalize_fix.rulebook import Rulebook
from legalize_fix.source.parse import Program
from legalize_fix.source.splice import Spliced, splice
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.confirm import Confirmer

_MOST_ROUNDS = 100  # each one finds a failure that only shows in context; real models need one or two

Kind = tuple[str, str]  # an op's name and its types


@dataclass(frozen=True)
class Attempt:
    draft: Draft
    spliced: Spliced
    rejection: Rejection | None

    @property
    def hinted(self) -> list[Operation]:
        """The ops on the lines that the compiler named."""
        lines = [self.spliced.original_line(line) for line in (self.rejection.lines if self.rejection else ())]
        return [op for line in lines for op in self.draft.root.walk() if op.line == line and op.results]


@dataclass(frozen=True)
class Attempts:
    program: Program
    rulebook: Rulebook
    judge: Judge
    confirm: Confirmer

    def best(self) -> Attempt:
        attempt = self._by_diagnosis()
        return (self._by_trial(attempt) or attempt) if attempt.rejection else attempt

    def _attempt(self, insisted: Collection[Key] = ()) -> Attempt:
        draft = write_draft(self.program.root, self.rulebook, self.judge, insisted)
        spliced = splice(self.program, draft.root)
        return Attempt(draft, spliced, self.confirm(spliced.document))

    def _by_diagnosis(self) -> Attempt:
        search = Search(self.judge)
        for _ in range(_MOST_ROUNDS):
            attempt = self._attempt()
            stuck = {entry.op for entry in attempt.draft.stuck}
            if not attempt.rejection:
                break
            if not search.learns_more(attempt.draft.root, stuck, attempt.hinted, self.rulebook.matching):
                break
        return attempt

    def _by_trial(self, failed: Attempt) -> Attempt | None:
        """Where excerpts cannot tell: rewrite every suspect, then take back all that the file compiles without."""
        suspects = [inner for entry in failed.draft.stuck for inner in entry.op.walk()] or failed.draft.root.walk()
        kinds: dict[Kind, list[Key]] = {}
        for op in suspects:
            if not op.origin and self.rulebook.matching(op):
                kinds.setdefault((op.kind, op.signature), []).append(op.key)

        def without(spared: Collection[Kind]) -> Attempt:
            return self._attempt({key for kind, keys in kinds.items() if kind not in spared for key in keys})

        def spare(spared: list[Kind], more: list[Kind]) -> list[Kind]:
            if not without(spared + more).rejection:
                return spared + more
            half = len(more) // 2
            return spare(spare(spared, more[:half]), more[half:]) if half else spared

        return None if not kinds or without([]).rejection else without(spare([], list(kinds)))
