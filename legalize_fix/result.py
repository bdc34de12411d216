"""What a run found and did. Every report is a view of this."""

from __future__ import annotations

import os
import shlex
from dataclasses import dataclass, field
from pathlib import Path

from legalize_fix.errors import Error
from legalize_fix.source.document import Document
from legalize_fix.targets.base import Target


@dataclass(frozen=True)
class Fix:
    """An op that was rewritten; in a run that failed, one that could have been."""

    line: int
    op: str
    types: str
    rules: tuple[str, ...]  # the op's own rule, then those for the ops that it emitted
    notes: tuple[str, ...] = ()
    forced: bool = False


@dataclass(frozen=True)
class Unfixed:
    """An op that a target rejects, and that no rule could rewrite."""

    line: int | None  # None, with no `op`, if the failure could not be traced to one
    op: str | None
    types: str
    target: str
    error: str  # the compiler's words
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Result:
    _original: Document = field(repr=False)
    _rewritten: Document = field(repr=False)
    _targets: tuple[Target, ...] = field(repr=False)
    fixes: tuple[Fix, ...] = ()
    unfixed: tuple[Unfixed, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether every target compiled `output`."""
        return not self.unfixed

    @property
    def changed(self) -> bool:
        return self.ok and self._rewritten.text != self._original.text

    @property
    def name(self) -> str:
        return self._original.name

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(target.name for target in self._targets)

    @property
    def output(self) -> bytes | None:
        return b"".join(self._rewritten.chunks()) if self.ok else None

    def write(self, path: str | os.PathLike[str]) -> None:
        """Replace `path` with the output, atomically."""
        if not self.ok:
            raise Error(f"{self.name} was not fixed, so there is nothing to write")
        self._rewritten.write(Path(path))

    def commands(self, path: str | os.PathLike[str]) -> list[str]:
        """For each target, the shell command that compiles the output once it is saved at `path`."""
        return [shlex.join(target.command(os.fspath(path))) for target in self._targets]
