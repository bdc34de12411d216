"""Any command as the target: exit status 0 accepts the file."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path

from legalize_fix.errors import UsageError
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.compiler import version_of


class CommandTarget(Target):
    is_stock = False

    def __init__(self, template: str, flags: Sequence[str]) -> None:
        try:
            self._words = [*shlex.split(template), *flags]
        except ValueError as error:
            raise UsageError(f"the compile command cannot be split into words: {error}") from error
        if not any("{}" in word for word in self._words[1:]):
            raise UsageError("the compile command needs {} where the file goes, as in 'mlir-opt --canonicalize {}'")
        super().__init__(Path(self._words[0]).name)

    def command(self, source: str) -> list[str]:
        return [word.replace("{}", source) for word in self._words]

    def version(self) -> str:
        return version_of(self._words[0])

    def compile(self, source: Path, *, keep: bool = False, is_probe: bool = False) -> Rejection | None:
        return self.verdict(self.run(self.command(str(source)), source, is_probe=is_probe), source)

    def _most_output(self, size: int) -> float:
        """Enough to print the IR after each of a thousand passes."""
        return 1e9 + 1000 * size
