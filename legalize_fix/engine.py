"""The way through: read, diagnose, rewrite, splice and confirm, until it compiles or no rule applies; then verify."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from legalize_fix import findings
from legalize_fix.attempts import Attempts
from legalize_fix.diagnose.judge import Judge, check_setup
from legalize_fix.errors import Error
from legalize_fix.result import Result
from legalize_fix.rewrite import Draft
from legalize_fix.rulebook import Rulebook
from legalize_fix.source.document import Document, encode, from_bytes, read
from legalize_fix.source.lexer import check_nesting
from legalize_fix.source.parse import parse
from legalize_fix.source.parts import independent_parts
from legalize_fix.targets import SPLIT, Toolchain
from legalize_fix.targets.confirm import Confirmer
from legalize_fix.verify.verifier import Verifier

PathLike = str | os.PathLike[str]


def fix(
    source: bytes | PathLike,
    *,
    targets: str | Iterable[str] = (),
    compiler: PathLike | None = None,
    compile_cmd: str | None = None,
    flags: Iterable[str] = (),
    timeout: float | None = None,
    rules: PathLike | Iterable[PathLike] = (),
    skip: str | Iterable[str] = (),
    force: str | Iterable[str] = (),
    verify: bool = False,
    verify_with: PathLike | None = None,
    verify_all: bool = False,
    partial: bool = False,
    output_format: Literal["text", "bytecode"] | None = None,
    keep_compiled: bool = False,
    progress: Callable[[str], None] | None = None,
) -> Result:
    """Rewrite the ops that the targets reject, and confirm with their compilers. Prints and writes nothing.

    `source` is a path, or the IR itself: bytes, or a string that holds a line break or a brace. The other
    arguments are the command's options. `progress` is told what the run is waiting for.
    Raises `Error` for bad input, bad usage or a missing compiler.
    """
    toolchain = Toolchain(_several(targets), os.fspath(compiler or ""), compile_cmd, list(flags), timeout)
    rulebook = Rulebook(map(Path, _several(rules)), _several(skip), _several(force))
    original = _read(source, for_torch_mlir=toolchain.is_torch_mlir)
    check_nesting(original.name, original.text)
    document = original.as_bytecode(output_format == "bytecode") if output_format else original
    job = _Job(
        toolchain, rulebook, verify, verify_all, verify_with, partial, keep_compiled, progress or (lambda _: None)
    )

    parts = independent_parts(document.text, insist=toolchain.splits_input)
    result = job.run(document) if len(parts) == 1 else job.run_in_parts(document, parts)
    notes = (*result.notes, *findings.notes_on_the_file(original, result._rewritten, result._targets))
    return replace(result, _original=original, notes=notes)


@dataclass(frozen=True)
class _Job:
    toolchain: Toolchain
    rulebook: Rulebook
    verify: bool
    verify_all: bool
    verify_with: PathLike | None
    partial: bool
    keep_compiled: bool
    progress: Callable[[str], None]

    def run(self, document: Document) -> Result:
        targets = self.toolchain.targets(document.text)
        confirm = Confirmer(targets, self.progress, keep=self.keep_compiled)
        verifier = Verifier(
            targets, self.progress, rewrites=self.verify, lowerings=self.verify_all, data=self.verify_with
        )

        rejection = confirm(document)
        if not rejection and not self.rulebook.forced and not self.verify_all:
            notes, checks = _notes_on_untouched(document), verifier.checks(document)
            return Result(document, document, targets, notes=notes, checks=checks, compiled=confirm.built(document))

        program, judge = parse(document), Judge(targets, rejection, self.progress)
        attempts = Attempts(program, self.rulebook, judge, confirm)
        attempt = attempts.best()
        while not attempt.rejection and verifier.objects_to(attempt.draft, judge):
            attempt = attempts.best()

        draft, rewritten = attempt.draft, attempt.spliced.document
        result = Result(document, rewritten, targets, findings.fixes(draft), notes=tuple(findings.notes(draft)))
        if not attempt.rejection:
            result = replace(result, checks=verifier.checks(rewritten, draft))
            return replace(result, compiled=confirm.built(rewritten)) if result.ok else result

        for target in targets:
            check_setup(target)
        checks = verifier.checks(rewritten, draft) if self.partial else ()
        partial = self.partial and not any(check.mismatch for check in checks)
        return replace(result, unfixed=findings.unfixed(attempt, judge, targets), checks=checks, partial=partial)

    def run_in_parts(self, document: Document, parts: Sequence[str]) -> Result:
        if self.verify_with or self.keep_compiled or document.is_bytecode:
            raise Error(f"{document.name} holds several modules, so it has no one function, binary or bytecode")
        results, texts, lines = [], [], 0
        for part in parts:
            results.append(self.run(document.with_text("\n" * lines + part)))  # so that its lines keep their numbers
            texts.append(results[-1]._rewritten.text[lines:])
            lines += part.count("\n")
        return Result(
            document,
            document.with_text("".join(texts)),
            self.toolchain.targets(document.text, SPLIT),
            fixes=tuple(fix for result in results for fix in result.fixes),
            unfixed=tuple(entry for result in results for entry in result.unfixed),
            notes=(*(note for result in results for note in result.notes), "each part was compiled on its own"),
            checks=tuple(check for result in results for check in result.checks),
            partial=any(result.partial for result in results) and all(result.has_output for result in results),
        )


def _notes_on_untouched(document: Document) -> tuple[str, ...]:
    with suppress(Error):  # the user's compiler may read what our parser cannot
        if findings.may_need_a_note(document.text):
            return tuple(findings.notes(Draft(parse(document).root)))
    return ()


def _read(source: bytes | PathLike, *, for_torch_mlir: bool) -> Document:
    if isinstance(source, str) and ("\n" in source or "{" in source) and not os.path.exists(source):
        source = encode(source)
    if isinstance(source, bytes):
        return from_bytes(source, "<input>", for_torch_mlir=for_torch_mlir)
    return read(Path(source), for_torch_mlir=for_torch_mlir)


def _several(given: PathLike | Iterable[PathLike]) -> list[str]:
    return [os.fspath(each) for each in ([given] if isinstance(given, str | os.PathLike) else given)]
