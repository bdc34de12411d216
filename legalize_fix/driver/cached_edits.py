"""A whole run in the cache: the edits that fixed a file. With them, a second run loads no rule and no parser."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import starmap

from legalize_fix.result import Cause, Fix
from legalize_fix.source.document import Document
from legalize_fix.source.edits import Edit, edited
from legalize_fix.support.cache import Cache, file_identity
from legalize_fix.targets.base import Target
from legalize_fix.targets.confirm import Confirmer


@dataclass(frozen=True)
class CachedEdits:
    was_rejected: bool | None = False  # None if the file is changed whatever its weights are, as by a flag
    edits: Sequence[Edit] = ()
    fixes: tuple[Fix, ...] = ()
    notes: tuple[str, ...] = ()
    causes: tuple[Cause, ...] = ()

    def applied(self, document: Document, confirm: Confirmer) -> Document | None:
        """These are no verdict, and the weights may have changed since. So both files are confirmed as ever."""
        rewritten = document.with_text(edited(document.text, self.edits))
        for each in [rewritten] if self.was_rejected is None else [document, rewritten]:
            confirm.start(each)
        if (self.was_rejected is None or bool(confirm(document)) == self.was_rejected) and not confirm(rewritten):
            return rewritten
        confirm.abandon(rewritten)
        return None


class EditCache:
    def __init__(self, cache: Cache, targets: Sequence[Target], choices: object) -> None:
        """`choices` are the options that decide which rules apply."""
        identities = [target.identity for target in targets]
        self._cache = cache if all(identities) else Cache()
        self._setup = [identities, choices, list(_installed_packages())] if self._cache else None

    def get(self, document: Document) -> CachedEdits | None:
        if self._cache and (entry := self._cache.get(self._key(document))):
            was_rejected, edits, fixes, notes, causes = entry
            findings = tuple(starmap(_fix, fixes)), tuple(notes), tuple(starmap(_cause, causes))
            return CachedEdits(was_rejected, [Edit(*edit) for edit in edits], *findings)
        return None

    def put(self, document: Document, cached: CachedEdits) -> None:
        if self._cache:
            fixes, causes = [*map(astuple, cached.fixes)], [*map(astuple, cached.causes)]
            entry = [cached.was_rejected, cached.edits, fixes, cached.notes, causes]
            self._cache.put(self._key(document), entry)

    def _key(self, document: Document) -> object:
        return ["edits", self._setup, document.is_bytecode, document.text_digest()]


def _fix(line: int, op: str, types: str, rules: list[str], notes: list[str], forced: bool) -> Fix:
    return Fix(line, op, types, tuple(rules), tuple(notes), forced)


def _cause(name: str, line: int, message: str, lines: list[int]) -> Cause:
    return Cause(name, line, message, tuple(lines))


def _installed_packages() -> Iterator[object]:
    """One that is new may bring rules. Asking `importlib.metadata` would take a third of a warm run."""
    for folder in sys.path:
        with suppress(OSError):
            names = [name for name in sorted(os.listdir(folder or ".")) if name.endswith((".dist-info", ".egg-info"))]
            yield from (file_identity(os.path.join(folder, name, "entry_points.txt")) for name in names)
