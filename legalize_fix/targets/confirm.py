"""The real compilers' verdict on the very bytes that would be written."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from legalize_fix import jobs
from legalize_fix.cache import Cache
from legalize_fix.errors import Error
from legalize_fix.source.document import Document
from legalize_fix.source.files import write_new
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.scratch import scratch_file, scratch_link


@dataclass(frozen=True)
class Confirmation:
    rejection: Rejection | None = None
    built: dict[str, bytes] = field(default_factory=dict)  # by target, if that was to be kept
    staged: Path | None = None  # the file that was compiled, if it can be moved into the output's place


@dataclass
class Confirmer:
    targets: Sequence[Target]
    cache: Cache
    progress: Callable[[str], None]
    keep: bool = False
    elide: bool = False
    staging: Path | None = None  # a folder beside the output, so that a heavy file is written only once

    def __post_init__(self) -> None:
        self._tasks: dict[str, jobs.Task[Confirmation]] = {}
        self._numbers = count()

    def __call__(self, document: Document) -> Rejection | None:
        return self.start(document).result().rejection

    def start(self, document: Document) -> jobs.Task[Confirmation]:
        if document.text not in self._tasks:
            compiled = document.without_weights() if self.elide else document
            in_place = compiled.is_heavy and not self.elide and all(target.is_stock for target in self.targets)
            self._tasks[document.text] = jobs.Task(lambda: self._confirm(compiled, in_place))
        return self._tasks[document.text]

    def abandon(self, document: Document) -> None:
        """Its verdict is no longer of interest."""
        if (task := self._tasks.get(document.text)) and task.is_running:
            self._tasks.pop(document.text).cancel()

    def _confirm(self, document: Document, in_place: bool) -> Confirmation:
        memory = _Memory(self.cache, document, self.targets)
        known = {target: entry for target in self.targets if (entry := memory.recall(target))}
        if rejected := next((entry for entry in known.values() if entry.rejection), None):
            return rejected
        unknown = [target for target in self.targets if self.keep or target not in known]
        if not unknown:
            return Confirmation()

        self.progress(f"Compiling for {' and '.join(target.name for target in unknown)}")
        built: dict[str, bytes] = {}
        with self._on_disk(document, in_place) as (path, staged):
            with closing(jobs.side_by_side(lambda target: target.compile(path), unknown)) as verdicts:
                for target, rejection in zip(unknown, verdicts):
                    document.saved.check_unchanged()
                    rejection = rejection and _readable(rejection, target, document)
                    memory.remember(target, rejection)
                    if rejection:
                        return Confirmation(rejection)
                    if self.keep and (output := target.output_for(path)).exists():
                        built[target.name] = output.read_bytes()
            return Confirmation(None, built, staged and staged.rename(staged.with_suffix(".accepted")))

    @contextmanager
    def _on_disk(self, document: Document, in_place: bool) -> Iterator[tuple[Path, Path | None]]:
        if in_place and document.is_verbatim and document.saved.path:
            with scratch_link(document.saved.path, bytecode=document.is_bytecode) as path:
                yield path, None
        elif in_place and self.staging:
            staged = self.staging / str(next(self._numbers))
            try:
                write_new(staged, document.chunks())
                with scratch_link(staged, bytecode=document.is_bytecode) as path:
                    yield path, staged
            finally:
                staged.unlink(missing_ok=True)
        else:
            with scratch_file(document.chunks(), bytecode=document.is_bytecode) as path:
                yield path, None


def _readable(rejection: Rejection, target: Target, document: Document) -> Rejection:
    if target.cannot_read(rejection):
        raise Error(
            f"{document.name} is in a dialect that the compiler for {target.name} cannot read "
            f"({rejection.message}). The gfx targets and cpu go through iree-compile, which reads more."
        )
    return replace(rejection, lines=()) if document.is_bytecode else rejection


class _Memory:
    """One file's verdicts in the cache.

    Each is filed under the file's quick digest and holds the full one. So a miss is known at once, and a gigabyte
    of weights is hashed while the compiler runs.
    """

    def __init__(self, cache: Cache, document: Document, targets: Sequence[Target]) -> None:
        self._cache = cache
        if any(target.identity for target in targets):
            self._quick, self._digest = document.quick_digest(), jobs.Task(document.digest)

    def recall(self, target: Target) -> Confirmation | None:
        entry = target.identity and self._cache.get(["file", target.identity, self._quick])
        if not entry or entry["digest"] != self._digest.result():
            return None
        return Confirmation(Rejection.from_json(entry["rejection"]))

    def remember(self, target: Target, rejection: Rejection | None) -> None:
        if target.identity and (rejection is None or rejection.is_lasting):
            entry = {"digest": self._digest.result(), "rejection": rejection and rejection.to_json()}
            self._cache.put(["file", target.identity, self._quick], entry)
