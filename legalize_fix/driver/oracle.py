"""The legality oracle: does the target accept this probe? It asks in batches, and holds verdicts and nothing else."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeVar

from legalize_fix.support import jobs
from legalize_fix.support.cache import Cache
from legalize_fix.support.log import is_verbose, log, timed
from legalize_fix.targets.base import Rejection, Target, Verdicts
from legalize_fix.targets.probe import Probe

Item = TypeVar("Item")


class Oracle:
    """A front-end probe is quick, and a thorough one goes through code generation. Either's rejection is final."""

    def __init__(
        self, targets: Sequence[Target], cache: Cache, progress: Callable[[str], None], meanwhile: Callable[[], object]
    ) -> None:
        """`meanwhile` is called while the compilers are asked."""
        self._targets, self._cache, self._progress, self._meanwhile = targets, cache, progress, meanwhile
        self._verdicts: Verdicts = {}
        self._thoroughly_accepted: set[Probe] = set()

    @property
    def verdicts(self) -> Mapping[Probe, Rejection | None]:
        return self._verdicts

    def rejects_any(self, probes: Iterable[Probe | None], *, thorough: bool) -> bool:
        """Whether one is rejected that was not before. If so, a front-end run may leave others without a verdict."""
        settled = self._thoroughly_accepted if thorough else self._verdicts
        asked = [
            each for each in dict.fromkeys(probes) if each and each not in settled and not self._verdicts.get(each)
        ]
        if asked:
            self._ask(asked, thorough)
        return any(map(self._verdicts.get, asked))

    def verdict(self, probe: Probe, *, thorough: bool = True) -> Rejection | None:
        self.rejects_any([probe], thorough=thorough)
        return self._verdicts.get(probe)

    def first_rejected(self, items: Iterable[Item], probe: Callable[[Item], Probe]) -> Item | None:
        return next((item for item, rejection in self._in_turn(items, probe) if rejection), None)

    def first_accepted(self, items: Iterable[Item], probe: Callable[[Item], Probe]) -> Item | None:
        return next((item for item, rejection in self._in_turn(items, probe) if not rejection), None)

    def _in_turn(
        self, items: Iterable[Item], probe: Callable[[Item], Probe]
    ) -> Iterator[tuple[Item, Rejection | None]]:
        """Thorough verdicts. Where the compiler has to be asked, it is asked about the next ones too, one a job."""
        waiting, at_once = iter(items), max(1, jobs.limit() // max(1, len(self._targets)))
        for first in waiting:
            probes = [(first, probe(first))]
            if not self._is_settled(probes[0][1]):
                probes += [(item, probe(item)) for item in islice(waiting, at_once - 1)]
                self.rejects_any((each for _, each in probes), thorough=True)
            yield from ((item, self._verdicts.get(each)) for item, each in probes)

    def _is_settled(self, probe: Probe) -> bool:
        return probe in self._thoroughly_accepted or bool(self._verdicts.get(probe))

    def _ask(self, probes: list[Probe], thorough: bool) -> None:
        names, count = " and ".join(target.name for target in self._targets), len(probes)
        self._progress(f"Asking {names} about {count} op{'s' * (count > 1)}")
        with timed("probes", f"{count} {'thorough' if thorough else 'front-end'} probe{'s' * (count > 1)}"):
            tasks = [jobs.Task(partial(self._answers, target, probes, thorough)) for target in self._targets]
            self._meanwhile()
            answers = [task.result() for task in tasks]
        is_final = thorough or not any(target.is_stock for target in self._targets)
        for probe in probes:
            if rejection := next(filter(None, (verdicts.get(probe) for verdicts in answers)), None):
                self._verdicts[probe] = replace(rejection, probe=probe)
            elif all(probe in verdicts for verdicts in answers):
                self._verdicts[probe] = None
                self._thoroughly_accepted.update([probe] * is_final)
            if is_verbose() and probe in self._verdicts:
                said = f"{rejection.target} rejects it: {rejection.message}" if rejection else "accepted"
                log.debug("  probe of %s: %s", probe.description, said)

    def _answers(self, target: Target, probes: list[Probe], thorough: bool) -> Verdicts:
        if not target.identity:
            return target.verdicts(probes, thorough=thorough)
        key = ["probes", target.identity, thorough, [probe.module() for probe in probes]]
        if entries := self._cache.get(key):
            return {probes[number]: Rejection.from_json(entry) for number, entry in entries}
        verdicts = target.verdicts(probes, thorough=thorough)
        if all(rejection.is_lasting for rejection in verdicts.values() if rejection):
            numbers = {probe: number for number, probe in enumerate(probes)}
            self._cache.put(key, [[numbers[probe], each and each.to_json()] for probe, each in verdicts.items()])
        return verdicts
