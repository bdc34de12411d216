"""The way through: read, diagnose, rewrite, splice and confirm, until it compiles or no rule applies; then verify."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from legalize_fix import findings
from legalize_fix.diagnose.judge import Judge, check_setup
from legalize_fix.diagnose.search import Search
from legalize_fix.errors import Error
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.result import Result
from legalize_fix.rewrite import Draft, Rulebook, write_draft
from legalize_fix.source.document import Document, encode, from_bytes, read
from legalize_fix.source.parse import Program, parse
from legalize_fix.source.splice import Spliced, splice
from legalize_fix.targets import resolve
from legalize_fix.targets.base import Rejection, Target, scratch_file
from legalize_fix.verify.verifier import Verifier

_MOST_ROUNDS = 100  # each one finds a failure that only shows in context; real models need one or two

Progress = Callable[[str], None]


def fix(
    source: str | bytes | os.PathLike[str],
    *,
    targets: str | Iterable[str] = (),
    compiler: str | os.PathLike[str] | None = None,
    compile_cmd: str | None = None,
    flags: Iterable[str] = (),
    skip: str | Iterable[str] = (),
    force: str | Iterable[str] = (),
    verify: bool = False,
    verify_with: str | os.PathLike[str] | None = None,
    verify_all: bool = False,
    progress: Progress | None = None,
) -> Result:
    """Rewrite the ops that the targets reject, and confirm with their compilers. Prints and writes nothing.

    `source` is a path, or the IR itself: bytes, or a string that holds a line break or a brace. The other
    arguments are the command's options. `progress` is told what the run is waiting for.
    Raises `Error` for bad input, bad usage or a missing compiler.
    """
    document = _document(source)
    rulebook = Rulebook.of(_names(skip), _names(force))
    chosen = resolve(
        _names(targets),
        None if compiler is None else os.fspath(compiler),
        compile_cmd,
        list(flags),
        from_onnx="torch.onnx_meta" in document.text,
    )
    progress = progress or (lambda _: None)
    verifier = Verifier(chosen, progress, rewrites=verify, lowerings=verify_all, data=verify_with)
    return fix_document(document, chosen, rulebook, verifier, progress)


def fix_document(
    document: Document, targets: Sequence[Target], rulebook: Rulebook, verifier: Verifier, progress: Progress
) -> Result:
    confirm = _Confirmer(targets, progress)
    rejection = confirm(document)
    if not rejection and not rulebook.forced and not verifier.lowerings:
        notes = _notes_on_untouched(document)
        return Result(document, document, tuple(targets), notes=notes, checks=verifier.checks(document))

    run = _Run(parse(document), rulebook, Judge(targets, rejection, progress), confirm)
    attempt = run.best_attempt()
    while not attempt.rejection and verifier.objects_to(attempt.draft, run.judge):
        attempt = run.best_attempt()

    draft, rewritten = attempt.draft, attempt.spliced.document
    if not attempt.rejection:
        notes, checks = tuple(findings.notes(draft)), verifier.checks(rewritten, draft)
        return Result(document, rewritten, tuple(targets), findings.fixes(draft), (), notes, checks)
    for target in targets:
        check_setup(target)
    unfixed = findings.unfixed(draft, attempt.rejection, attempt.hinted, run.judge)
    return Result(document, rewritten, tuple(targets), findings.fixes(draft), unfixed)


class _Confirmer:
    """The real compilers' verdict on the very bytes that would be written."""

    def __init__(self, targets: Sequence[Target], progress: Progress) -> None:
        self._targets, self._progress = targets, progress
        self._verdicts: dict[str, Rejection | None] = {}

    def __call__(self, document: Document) -> Rejection | None:
        if document.text not in self._verdicts:
            with scratch_file(document.chunks()) as path:
                self._verdicts[document.text] = next(filter(None, (self._one(t, path) for t in self._targets)), None)
        return self._verdicts[document.text]

    def _one(self, target: Target, path: Path) -> Rejection | None:
        self._progress(f"Compiling for {target.name}")
        return target.compile(path)


@dataclass(frozen=True)
class _Attempt:
    draft: Draft
    spliced: Spliced
    rejection: Rejection | None

    @property
    def hinted(self) -> list[Operation]:
        """The ops on the lines that the compiler named."""
        lines = [self.spliced.original_line(line) for line in (self.rejection.lines if self.rejection else ())]
        return [op for line in lines for op in self.draft.root.walk() if op.line == line and op.results]


@dataclass(frozen=True)
class _Run:
    program: Program
    rulebook: Rulebook
    judge: Judge
    confirm: _Confirmer

    def attempt(self, insisted: Collection[Key] = ()) -> _Attempt:
        draft = write_draft(self.program.root, self.rulebook, self.judge, insisted)
        spliced = splice(self.program, draft.root)
        return _Attempt(draft, spliced, self.confirm(spliced.document))

    def best_attempt(self) -> _Attempt:
        attempt = self.by_diagnosis()
        return (self.by_trial(attempt) or attempt) if attempt.rejection else attempt

    def by_diagnosis(self) -> _Attempt:
        search = Search(self.judge)
        for _ in range(_MOST_ROUNDS):
            attempt = self.attempt()
            stuck = {entry.op for entry in attempt.draft.stuck}
            if not attempt.rejection:
                break
            if not search.learns_more(attempt.draft.root, stuck, attempt.hinted, self.rulebook.matching):
                break
        return attempt

    def by_trial(self, failed: _Attempt) -> _Attempt | None:
        """Where excerpts cannot tell: rewrite every suspect, then take back all that the file compiles without."""
        suspects = [inner for entry in failed.draft.stuck for inner in entry.op.walk()] or failed.draft.root.walk()
        kinds: dict[tuple[str, str], list[Key]] = {}
        for op in suspects:
            if not op.origin and self.rulebook.matching(op):
                kinds.setdefault((op.kind, op.signature), []).append(op.key)

        def without(spared: Collection[tuple[str, str]]) -> _Attempt:
            return self.attempt({key for kind, keys in kinds.items() if kind not in spared for key in keys})

        def spare(spared: list[tuple[str, str]], more: list[tuple[str, str]]) -> list[tuple[str, str]]:
            if not without(spared + more).rejection:
                return spared + more
            half = len(more) // 2
            return spare(spare(spared, more[:half]), more[half:]) if half else spared

        return None if not kinds or without([]).rejection else without(spare([], list(kinds)))


def _notes_on_untouched(document: Document) -> tuple[str, ...]:
    with suppress(Error):  # the user's compiler may read what our parser cannot
        if findings.may_need_a_note(document.text):
            return (*findings.notes(Draft(parse(document).root)),)
    return ()


def _document(source: str | bytes | os.PathLike[str]) -> Document:
    if isinstance(source, str) and ("\n" in source or "{" in source) and not os.path.exists(source):
        source = encode(source)
    return from_bytes(source, "<input>") if isinstance(source, bytes) else read(Path(source))


def _names(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
