"""The real compilers' verdict on the very bytes that would be written."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from legalize_fix.errors import Error
from legalize_fix.source.document import Document
from legalize_fix.source.staging import Staging
from legalize_fix.support import jobs
from legalize_fix.support.cache import Cache
from legalize_fix.support.log import timed
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.scratch import scratch_file, scratch_link

_UNREADABLE_BYTECODE = re.compile(r"\bbytecode\b|dialect version")


@dataclass(frozen=True)
class Confirmation:
    rejection: Rejection | None = None
    built: dict[str, bytes] = field(default_factory=dict)  # by target, if that was to be kept
    remarks: tuple[str, ...] = ()  # on what was built


@dataclass(frozen=True)
class Confirmer:
    targets: Sequence[Target]
    cache: Cache
    progress: Callable[[str], None]
    keep: bool = False
    elide: bool = False
    staging: Staging | None = None
    is_quantized: bool = False  # the input, whose ops for that a rewrite no longer has
    _tasks: dict[str, jobs.Task[Confirmation]] = field(default_factory=dict)
    _anticipated: list[Document] = field(default_factory=list)

    def __call__(self, document: Document, meanwhile: Sequence[Callable[[], object]] = ()) -> Rejection | None:
        """The steps of `meanwhile` are done while the compiler runs, if it does. Their errors can wait."""
        self._expect(document)
        compiling = self.start(document)
        for step in meanwhile:
            if compiling.is_running:
                with suppress(Exception):
                    step()
        if not compiling.is_running:
            return compiling.result().rejection
        self.progress(_compiling_for(self.targets))  # it may have started before other work
        preparing = jobs.Task(partial(self._prepare_to_accept, document)) if meanwhile else None
        rejection = compiling.result().rejection
        if preparing and rejection:
            preparing.cancel()
        elif preparing:
            with suppress(Error):
                preparing.result()
        return rejection

    def without_weights(self, document: Document) -> Rejection | None:
        """A rejection that spares the compilers seconds of reading. The missing weights may be its cause."""
        return self(weightless(document))

    def has_answered(self, document: Document) -> bool:
        return document.text in self._tasks and self._tasks[document.text].is_done

    def is_slow_to_read(self, document: Document) -> bool:
        """For its weights, and by compilers that can do without them."""
        has_weights = document.is_large and bool(document.weights) and not self.elide
        return has_weights and self._all_stock

    @property
    def _all_stock(self) -> bool:
        return all(target.is_stock for target in self.targets)

    @property
    def has_a_job_to_spare(self) -> bool:
        """Never for a user's command, which might be harmed by being stopped halfway."""
        return jobs.limit() > len(self.targets) and self._all_stock

    def is_cheap_to_write(self, document: Document) -> bool:
        """A write stops once it is of no use. MLIR's conversion of inline weights to bytecode does not."""
        return not document.is_bytecode or len(document.weights) == len(document.blobs)

    def anticipate(self, likely: Document) -> None:
        """Start on what will probably be asked next."""
        self._expect(likely)
        self._anticipated.append(likely)
        self.start(likely)

    def withdraw(self) -> None:
        """What was anticipated will not be asked."""
        while self._anticipated:
            self.abandon(self._anticipated.pop())

    def _expect(self, document: Document) -> None:
        self._anticipated[:] = [other for other in self._anticipated if other.text != document.text]
        self.withdraw()

    def start(self, document: Document) -> jobs.Task[Confirmation]:
        if document.text not in self._tasks:
            compiled = document.without_weights() if self.elide else document
            # A user's command gets a copy, which it is free to change.
            is_linked = compiled.is_large and not self.elide and self._all_stock
            self._tasks[document.text] = jobs.Task(lambda: self._confirm(compiled, is_linked))
        return self._tasks[document.text]

    def abandon(self, document: Document) -> None:
        """Its verdict is no longer of interest."""
        if (task := self._tasks.get(document.text)) and task.is_running:
            self._tasks.pop(document.text).cancel()

    def _prepare_to_accept(self, document: Document) -> None:
        """While an unchanged large file is compiled, make the copy that would otherwise follow."""
        if self.elide or not (document.is_large and self.staging):
            return
        if document.saved.path not in (None, self.staging.destination.resolve()):
            self.staging.write(document)

    def _confirm(self, document: Document, is_linked: bool) -> Confirmation:
        known = {target: entry for target in self.targets if (entry := self._recall(target, document))}
        if rejected := next((entry for entry in known.values() if entry.rejection), None):
            return rejected
        if not (unknown := [target for target in self.targets if self.keep or target not in known]):
            return Confirmation(remarks=tuple(remark for entry in known.values() for remark in entry.remarks))

        names = " and ".join(target.name for target in unknown)
        self.progress(_compiling_for(unknown))
        with timed("compiles", f"compile of {'the input' if document.is_verbatim else 'a rewrite'} for {names}"):
            found = self._compile(document, unknown, is_linked)
        recalled = (remark for target, entry in known.items() if target not in unknown for remark in entry.remarks)
        return replace(found, remarks=(*recalled, *found.remarks))

    def _compile(self, document: Document, unknown: Sequence[Target], is_linked: bool) -> Confirmation:
        remarks = list[str]()
        with self._on_disk(document, is_linked) as path, closing(self._verdicts(unknown, path)) as verdicts:
            if document.is_large and any(target.identity for target in unknown):
                jobs.Task(document.digest)  # for the cache, while the compiler works
            for target, rejection in zip(unknown, verdicts):
                document.saved.check_unchanged()
                rejection = rejection and _readable(rejection, target, document)
                own = [] if rejection else target.remarks(path, self.is_quantized)
                self._remember(target, document, rejection, own)
                remarks += own
                if rejection:
                    if self.staging and not document.is_verbatim:
                        self.staging.discard(document)
                    return Confirmation(rejection)
            outputs = {target.name: target.output_for(path) for target in unknown if self.keep}
            built = {name: file.read_bytes() for name, file in outputs.items() if file.exists()}
            return Confirmation(built=built, remarks=tuple(remarks))

    def _verdicts(self, targets: Sequence[Target], path: Path) -> Generator[Rejection | None, None, None]:
        """A user's command comes last and alone, so that another's rejection does not stop it halfway."""
        stock = [target for target in targets if target.is_stock]
        yield from jobs.side_by_side(lambda target: target.compile(path, keep=self.keep), stock)
        yield from (target.compile(path) for target in targets[len(stock) :])

    def _on_disk(self, document: Document, is_linked: bool) -> AbstractContextManager[Path]:
        if is_linked and document.is_verbatim and document.saved.path:
            return scratch_link(document.saved.path, bytecode=document.is_bytecode)
        if is_linked and self.staging:
            return scratch_link(self.staging.write(document), bytecode=document.is_bytecode)
        return scratch_file(document.chunks(), bytecode=document.is_bytecode)

    def _recall(self, target: Target, document: Document) -> Confirmation | None:
        """An entry is filed under the quick digest and holds the full one, so a miss waits for no hashing."""
        entry = target.identity and self.cache.get(["file", target.identity, document.quick_digest()])
        is_hit = entry and entry["digest"] == document.digest()
        if not (entry and is_hit):
            return None
        return Confirmation(Rejection.from_json(entry["rejection"]), remarks=tuple(entry.get("remarks", ())))

    def _remember(self, target: Target, document: Document, rejection: Rejection | None, remarks: list[str]) -> None:
        if target.identity and (rejection is None or rejection.is_lasting):
            entry = {"digest": document.digest(), "rejection": rejection and rejection.to_json(), "remarks": remarks}
            self.cache.put(["file", target.identity, document.quick_digest()], entry)


def weightless(document: Document) -> Document:
    """As text, so that an error has a line."""
    return document.as_bytecode(False).without_weights()


def _compiling_for(targets: Sequence[Target]) -> str:
    return f"Compiling for {' and '.join(target.name for target in targets)}"


def _readable(rejection: Rejection, target: Target, document: Document) -> Rejection:
    if target.cannot_read(rejection):
        raise Error(
            f"{document.name} is in a dialect that the compiler for {target.name} cannot read "
            f"({rejection.message}). The gfx targets and cpu go through iree-compile, which reads more."
        )
    if document.is_bytecode and not document.is_verbatim and _UNREADABLE_BYTECODE.search(rejection.message):
        raise Error(
            f"the compiler for {target.name} cannot read the bytecode that was written for {document.name} "
            f"({rejection.message}). Pass --output-format text"
        )
    return replace(rejection, lines=()) if document.is_bytecode else rejection
