"""The command for a file of several modules that `--split-input-file` cannot take."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping
from pathlib import Path

from legalize_fix.source.parts import SEPARATOR
from legalize_fix.targets.base import Rejection, Target


class InParts(Target):
    """`parts` has each one's own target, by the number of separators before it."""

    def __init__(self, whole: Target, parts: Mapping[int, Target]) -> None:
        super().__init__(whole.name)
        self.whole, self._parts = whole, parts

    def command(self, source: str) -> list[str]:
        pattern = SEPARATOR.replace("/", r"\/")
        steps = []
        for number, target in self._parts.items():
            file = f"{os.path.splitext(source)[0]}.part{number}.mlir"
            steps += [f"part {number} > {shlex.quote(file)}", target.command_line(file)]
        cutter = f'part() {{ awk "/{pattern}/ {{n++}} n == $1" < {shlex.quote(source)}; }}'
        return ["sh", "-c", f"{cutter}; {' && '.join(steps)}"]

    def compile(self, source: Path, *, keep: bool = False, is_probe: bool = False) -> Rejection | None:
        return self.whole.compile(source, keep=keep, is_probe=is_probe)
