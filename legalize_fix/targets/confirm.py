"""The real compilers' verdict on the very bytes that would be written."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from legalize_fix.errors import Error
from legalize_fix.source.document import Document
from legalize_fix.targets.base import Rejection, Target, scratch_file


class Confirmer:
    def __init__(self, targets: Sequence[Target], progress: Callable[[str], None], *, keep: bool = False) -> None:
        self._targets, self._progress, self._keep = targets, progress, keep
        self._verdicts: dict[str, Rejection | None] = {}
        self._built: dict[str, dict[str, bytes]] = {}

    def __call__(self, document: Document) -> Rejection | None:
        if document.text not in self._verdicts:
            with scratch_file(document.chunks(), bytecode=document.is_bytecode) as path:
                verdicts = (self._compile(target, document, path) for target in self._targets)
                self._verdicts[document.text] = next(filter(None, verdicts), None)
        return self._verdicts[document.text]

    def built(self, document: Document) -> dict[str, bytes]:
        """What each target made of a document that it accepted, if that was to be kept."""
        return self._built.get(document.text, {})

    def _compile(self, target: Target, document: Document, path: Path) -> Rejection | None:
        self._progress(f"Compiling for {target.name}")
        if rejection := target.compile(path):
            if target.cannot_read(rejection):
                raise Error(
                    f"{document.name} is in a dialect that the compiler for {target.name} cannot read "
                    f"({rejection.message}). The gfx targets and cpu go through iree-compile, which reads more."
                )
            return replace(rejection, lines=()) if document.is_bytecode else rejection
        if self._keep and (output := target.output_for(path)).exists():
            self._built.setdefault(document.text, {})[target.name] = output.read_bytes()
        return None
