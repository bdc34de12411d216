"""Everything that this run has learned about what the targets accept."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from legalize_fix.errors import UsageError
from legalize_fix.ir.graph import Key
from legalize_fix.support.cache import Cache
from legalize_fix.support.jobs import side_by_side
from legalize_fix.targets.base import Rejection, Target, Verdicts
from legalize_fix.targets.probe import Probe


class Judge:
    """A question that is new gets a hopeful answer, and waits for `settle` to ask all such in one batch."""

    def __init__(self, targets: Sequence[Target], cache: Cache, progress: Callable[[str], None]) -> None:
        self._cache, self._progress = cache, progress
        self._targets = list(targets)
        self._verdicts: Verdicts = {}
        self._thoroughly_accepted: set[Probe] = set()
        self._waiting: dict[Probe, None] = {}
        self._changed_its_mind = False
        #: While this holds, the file's own ops are above suspicion: only a flag has them rewritten.
        self.file_compiles = False
        #: Ops that pass alone, and were found to fail where they stand.
        self.condemned: dict[Key, Rejection] = {}
        #: Ops that pass, but whose users can only be fixed if they are given a substitute.
        self.wanted: set[Key] = set()
        #: For an op and a rule's name: how that rewrite was wrong when it was run.
        self.disproved: dict[tuple[Key, str], str] = {}

    def begin(self, first: Rejection | None) -> None:
        """`first` is the verdict on the file as it came."""
        self._targets = [target for target in self._targets if _takes_probes(target, first)]
        self.file_compiles = first is None

    @property
    def probes_seen(self) -> int:
        return len(self._verdicts) + len(self._waiting)

    def opinion(self, probe: Probe | None) -> Rejection | None:
        if probe is not None and probe not in self._verdicts:
            self._waiting[probe] = None
        return self._verdicts.get(probe) if probe else None

    def condemn(self, key: Key, rejection: Rejection) -> None:
        self._changed_its_mind |= key not in self.condemned
        self.condemned[key] = rejection

    def want(self, key: Key) -> None:
        self._changed_its_mind |= key not in self.wanted
        self.wanted.add(key)

    def settle(self) -> bool:
        """Ask the waiting questions. True if every answer that was given still stands."""
        probes, self._waiting = list(self._waiting), {}
        changed, self._changed_its_mind = self._changed_its_mind, False
        return not self._ask(probes, thorough=False) and not changed

    def finds_fault(self, probes: Iterable[Probe | None]) -> bool:
        """Compile probes to the end, which is slow. True if one fails that had passed the quick look."""
        open_questions = [
            probe
            for probe in dict.fromkeys(probes)
            if probe and probe not in self._thoroughly_accepted and not self._verdicts.get(probe)
        ]
        return self._ask(open_questions, thorough=True)

    def verdict(self, probe: Probe) -> Rejection | None:
        """The thorough answer, now."""
        self.finds_fault([probe])
        return self._verdicts[probe]

    def _ask(self, probes: list[Probe], *, thorough: bool) -> bool:
        """True if one is rejected. Then a quick look may leave others open, and the next draft asks again."""
        if not probes:
            return False
        names = " and ".join(target.name for target in self._targets)
        self._progress(f"Asking {names} about {len(probes)} op{'s' * (len(probes) > 1)}")
        answers = list(side_by_side(lambda target: self._answers(target, probes, thorough), self._targets))
        for probe in probes:
            if rejection := next(filter(None, (verdicts.get(probe) for verdicts in answers)), None):
                self._verdicts[probe] = replace(rejection, probe=probe)
            elif all(probe in verdicts for verdicts in answers):
                self._verdicts[probe] = None
                if thorough or not any(target.is_stock for target in self._targets):
                    self._thoroughly_accepted.add(probe)
        return any(map(self._verdicts.get, probes))

    def _answers(self, target: Target, probes: list[Probe], thorough: bool) -> Verdicts:
        if not target.identity:
            return target.judge(probes, thorough=thorough)
        key = ["probes", target.identity, thorough, [probe.module() for probe in probes]]
        if entries := self._cache.get(key):
            return {probes[number]: Rejection.from_json(entry) for number, entry in entries}
        verdicts = target.judge(probes, thorough=thorough)
        if all(rejection.is_lasting for rejection in verdicts.values() if rejection):
            numbers = {probe: number for number, probe in enumerate(probes)}
            self._cache.put(key, [[numbers[probe], each and each.to_json()] for probe, each in verdicts.items()])
        return verdicts


def check_setup(target: Target) -> None:
    """A compiler that rejects an empty function has bad flags or a chip that it does not know."""
    if target.is_stock and (rejection := target.compile_probe(target.control)):
        raise UsageError(f"the compiler for {target.name} rejects even an empty function: {rejection.message}")


def _takes_probes(target: Target, first: Rejection | None) -> bool:
    """A user's command may need more than a probe has, such as a certain entry point."""
    if not target.is_stock:
        return target.compile_probe(target.control) is None
    if first and not first.lines:
        check_setup(target)
    return True
