"""What a run found and did. Every report is a view of this."""

from __future__ import annotations

import os
import shlex
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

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
class Mismatch:
    """The element that is furthest from its reference, in words."""

    where: str
    inputs: str
    got: str
    expected: str


@dataclass(frozen=True)
class Check:
    """What came of running something on the CPU, and comparing it with a reference."""

    status: Literal["verified", "mismatch", "not verified"]
    subject: Literal["rewrite", "lowering", "function"] = "rewrite"  # a lowering is that of an op left as it was
    line: int = 0
    op: str = ""
    types: str = ""
    reference: str = ""
    error: float | None = None  # the largest, relative; None if nothing was compared
    tolerance: float | None = None
    notes: tuple[str, ...] = ()  # why it was not verified, or how what ran differs from the file
    mismatch: Mismatch | None = None
    corrects: Mismatch | None = None  # for the rewrite of an op that compiles: what the compiler made of it


@dataclass(frozen=True)
class Result:
    _original: Document = field(repr=False)
    _rewritten: Document = field(repr=False)
    _targets: tuple[Target, ...] = field(repr=False)
    fixes: tuple[Fix, ...] = ()
    unfixed: tuple[Unfixed, ...] = ()
    notes: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether every target compiled `output`, and no check found a mismatch."""
        return not self.unfixed and not any(check.mismatch for check in self.checks)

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
