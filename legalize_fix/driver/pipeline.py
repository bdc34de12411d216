"""Draft, splice and confirm, again and again, until the compilers accept or there is nothing left to learn."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from legalize_fix.driver.conversion import Draft, write_draft
from legalize_fix.driver.isolation import Search
from legalize_fix.driver.oracle import Judge
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.rules.rulebook import Rulebook
from legalize_fix.source.document import Document
from legalize_fix.source.parse import Program, parse
from legalize_fix.source.splice import Spliced, splice
from legalize_fix.support import jobs
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.confirm import Confirmer

_MOST_ROUNDS = 100  # each one finds a failure that only shows in context; real models need one or two
_PROBES_OF_A_MODEL = 8

Kind = tuple[str, str]  # an op's name and its types


@dataclass(frozen=True)
class Attempt:
    draft: Draft
    spliced: Spliced
    rejection: Rejection | None

    @property
    def hinted(self) -> list[Operation]:
        """The ops on the lines that the compiler named."""
        lines = set(self.spliced.original_lines(self.rejection.lines if self.rejection else ()))
        return [op for op in self.draft.root.walk() if op.line in lines and op.results]


@dataclass
class Attempts:
    document: Document
    rulebook: Rulebook
    judge: Judge
    confirm: Confirmer
    _guess: Document | None = None  # a draft that is being compiled before it is known to stand

    @cached_property
    def program(self) -> Program:
        return parse(self.document)

    def first_verdict(self, *, may_guess: bool) -> Rejection | None:
        """On the file as it came. While the compiler works, get ready for a rejection."""
        compiling = self.confirm.start(self.document)
        steps: list[Callable[[], object]] = [lambda: self.rulebook.registry, lambda: self.program]
        if may_guess and self._can_guess and self._is_heavy:  # just reading it takes a compiler seconds, on one core
            steps.append(self._prepare_the_output)
        for step in steps:
            if compiling.is_running:
                with suppress(Exception):  # it comes again if the step is needed
                    step()
        rejection = compiling.result().rejection
        if not rejection:
            self._guess_that(None)
        if rejection or not may_guess:
            self.judge.begin(rejection)
        return rejection

    def best(self) -> Attempt:
        attempt = self._by_diagnosis()
        return (self._by_trial(attempt) or attempt) if attempt.rejection else attempt

    def _prepare_the_output(self) -> None:
        if self._settled()[1].document is self.document:
            self.confirm.expect_to_accept(self.document)

    def _attempt(self, insisted: Collection[Key] = ()) -> Attempt:
        draft, spliced = self._settled(insisted)
        return Attempt(draft, spliced, self.confirm(spliced.document))

    def _settled(self, insisted: Collection[Key] = ()) -> tuple[Draft, Spliced]:
        """A draft whose probes have all been answered. Its compile has started."""
        while True:
            draft = write_draft(self.program.root, self.rulebook, self.judge, insisted)
            # The probes of a model's last draft pass, so each draft's compile starts beside them.
            is_early = self._can_guess and not self._is_heavy and self.judge.probes_seen >= _PROBES_OF_A_MODEL
            spliced = self._started(draft) if is_early and draft.rewrites and not draft.stuck else None
            if self.judge.settle():
                return draft, spliced or self._started(draft)

    def _started(self, draft: Draft) -> Spliced:
        spliced = splice(self.program, draft.root)
        self._guess_that(spliced.document)
        return spliced

    @property
    def _is_heavy(self) -> bool:
        return not self.confirm.elide and self.document.is_heavy

    @property
    def _can_guess(self) -> bool:
        """It takes a job to spare. A user's command might be harmed by being stopped halfway."""
        targets = self.confirm.targets
        return jobs.limit() > len(targets) and all(each.is_stock for each in targets) and not self.document.is_bytecode

    def _guess_that(self, document: Document | None) -> None:
        if self._guess and (document is None or document.text != self._guess.text):
            self.confirm.abandon(self._guess)
        self._guess = document
        if document:
            self.confirm.start(document)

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
