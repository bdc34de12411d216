"""Everything that this run has learned about what the targets accept."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from legalize_fix.errors import UsageError
from legalize_fix.ir.graph import Key
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.probe import Probe


class Judge:
    """A question that is new gets a hopeful answer, and waits for `settle` to ask all such in one batch."""

    def __init__(self, targets: Sequence[Target], first: Rejection | None, progress: Callable[[str], None]) -> None:
        self._progress = progress
        self._targets = [target for target in targets if _takes_probes(target, first)]
        self._verdicts: dict[Probe, Rejection | None] = {}
        self._thoroughly_accepted: set[Probe] = set()
        self._waiting: dict[Probe, None] = {}
        self._changed_its_mind = False
        #: While this holds, the file's own ops are above suspicion: only a flag has them rewritten.
        self.file_compiles = first is None
        #: Ops that pass alone, and were found to fail where they stand.
        self.condemned: dict[Key, Rejection] = {}
        #: Ops that pass, but whose users can only be fixed if they are given a substitute.
        self.wanted: set[Key] = set()
        #: For an op and a rule's name: how that rewrite was wrong when it was run.
        self.disproved: dict[tuple[Key, str], str] = {}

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
        self._verdicts.update(dict.fromkeys(probes))
        accepted = probes
        for target in self._targets:
            if accepted:
                self._progress(f"Asking {target.name} about {len(accepted)} op{'s' * (len(accepted) > 1)}")
                for probe, rejection in zip(accepted, target.judge(accepted, thorough=thorough)):
                    self._verdicts[probe] = rejection and replace(rejection, probe=probe)
                accepted = [probe for probe in accepted if not self._verdicts[probe]]
        if thorough or not any(target.is_stock for target in self._targets):
            self._thoroughly_accepted.update(accepted)
        return len(accepted) < len(probes)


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
