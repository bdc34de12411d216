"""Run the compilers for the driver. The cache, elided weights and all overlap live here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from legalize_fix.ir.facts import Facts
from legalize_fix.source.document import Document
from legalize_fix.source.staging import Staging
from legalize_fix.support import jobs
from legalize_fix.support.cache import Cache
from legalize_fix.support.log import timed
from legalize_fix.support.scratch import scratch_file
from legalize_fix.targets.probes.probe import Probe
from legalize_fix.targets.rejection import Rejection, Verdicts
from legalize_fix.targets.scheduler.compiles import Compiles, Confirmation, compiling_for
from legalize_fix.targets.scheduler.verdict_cache import VerdictCache
from legalize_fix.targets.target import Target


class Scheduler:
    def __init__(
        self,
        targets: Sequence[Target],
        cache: Cache,
        progress: Callable[[str], None],
        *,
        keep: bool = False,
        elide: bool = False,
        staging: Staging | None = None,
    ) -> None:
        """`keep` holds on to what was built, and `elide` confirms files without their large weights."""
        self.targets, self.progress = targets, progress
        self.facts = Facts.common_to([target.facts for target in targets])
        self.cache = VerdictCache(cache, targets)
        self._elide, self._compiles = elide, Compiles(targets, self.cache, progress, keep, elide, staging)
        self._may_stop_compilers = not any(target.is_users_command for target in targets)
        self._tasks: dict[str, jobs.Task[Confirmation]] = {}

    def compile(self, document: Document, is_foreseen: Callable[[Rejection], bool] | None = None) -> Rejection | None:
        """Return the compilers' verdict on the very bytes of a file.

        `is_foreseen` knows failures that no weight bears on. If a copy without the weights has one, so has the file.
        """
        if is_foreseen and self.is_slow_to_read(document):
            light = document.as_bytecode(False).without_weights()  # as text, so that an error has a line
            if (rejection := self._start(light).result().rejection) and is_foreseen(rejection):
                self._stop_all_but(light)
                return rejection
        return self.confirmation(document).rejection

    def confirmation(self, document: Document) -> Confirmation:
        self._stop_all_but(document)
        if self._is_running(self._start(document)):
            self.progress(compiling_for(self.targets))  # it may have started before other work
        return self._tasks[document.text].result()

    def prefetch(self, likely: Callable[[], Document]) -> None:
        """Start on the file that will probably be compiled next, if a job is free for it."""
        if self._may_stop_compilers and jobs.limit() > len(self.targets):
            document = likely()
            # A write can be stopped, but not MLIR's conversion of inline weights to bytecode.
            if document.is_verbatim or not document.is_bytecode or len(document.weights) == len(document.blobs):
                self._stop_all_but(document)
                self._start(document)

    def drop_prefetch(self) -> None:
        self._stop_all_but(None)

    def failing_lines(self, document: Document, rejection: Rejection) -> list[tuple[int, ...]]:
        """Return the lines of each part of a rejected file that fails, also where `loc(...)` hides them."""
        from legalize_fix.source.lexer import Lexed  # it loads NumPy, which a cached run does without

        plain = document.with_text(Lexed(document.text).without_locations()).as_bytecode(False)
        for target in (each for each in self.targets if each.name == rejection.target):
            with timed("compiles", "compile of each dispatch"), scratch_file(plain.chunks()) as path:
                if (dispatches := target.failing_dispatches(path)) is not None:
                    return dispatches
        again = self.compile(plain) if document.is_bytecode or "loc(" in document.text else None
        return [(line,) for line in again.lines] if again else []

    def is_slow_to_read(self, document: Document) -> bool:
        """Tell whether a compile still lies ahead that spends seconds on just reading the weights."""
        is_done = document.text in self._tasks and (future := self._tasks[document.text].future) and future.done()
        return (
            document.is_large and bool(document.weights) and self._may_stop_compilers and not (self._elide or is_done)
        )

    def probe(self, probes: Sequence[Probe], *, thorough: bool) -> Verdicts:
        """Return the first rejection of each probe, or None if all targets accept it. See `Target.verdicts`."""
        count, plural = len(probes), "s" * (len(probes) > 1)
        self.progress(f"Asking {' and '.join(target.name for target in self._probed)} about {count} op{plural}")
        with timed("probes", f"{count} {'thorough' if thorough else 'front-end'} probe{plural}"):
            answers = list(jobs.side_by_side(partial(self._answers, probes=probes, thorough=thorough), self._probed))
        accepted = (probe for probe in probes if all(probe in verdicts for verdicts in answers))
        rejected = {probe: why for verdicts in reversed(answers) for probe, why in verdicts.items() if why}
        return dict.fromkeys(accepted) | rejected

    @property
    def has_quick_probes(self) -> bool:
        """Whether a front-end probe differs from a thorough one. For a user's command it does not."""
        return not all(target.is_users_command for target in self._probed)

    def check_setup(self) -> None:
        list(jobs.side_by_side(Target.check_setup, self.targets))

    @cached_property
    def _probed(self) -> list[Target]:
        """A user's command may need more than a probe has, such as a certain entry point."""
        return [each for each in self.targets if not (each.is_users_command and each.compile_probe(each.control))]

    def _answers(self, target: Target, probes: Sequence[Probe], thorough: bool) -> Verdicts:
        known = self.cache.of_probes(target, probes, thorough)
        unknown = [probe for probe in probes if probe not in known]
        found = target.verdicts(unknown, thorough=thorough) if unknown else {}
        self.cache.put_probes(target, found, thorough)
        return known | found

    def _start(self, document: Document) -> jobs.Task[Confirmation]:
        if document.text not in self._tasks:
            self._tasks[document.text] = jobs.Task(partial(self._compiles.confirm, document))
        return self._tasks[document.text]

    def _stop_all_but(self, document: Document | None) -> None:
        for text, task in list(self._tasks.items()):
            if self._is_running(task) and not (document and document.text == text):
                self._tasks.pop(text).cancel()

    @staticmethod
    def _is_running(task: jobs.Task[Confirmation]) -> bool:
        return task.future is not None and not task.future.done()
