"""Verdicts with a look ahead, so that a model's likely rewrite can compile while its probes are asked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from legalize_fix.targets.base import Rejection
from legalize_fix.targets.probe import Probe


class Presuming(Mapping[Probe, Rejection | None]):
    """A probe without a verdict is taken to fail if all others of its op have."""

    def __init__(self, verdicts: Mapping[Probe, Rejection | None]) -> None:
        accepted = {probe.subject for probe, rejection in verdicts.items() if not rejection}
        self._by_op = {probe.subject: why for probe, why in verdicts.items() if probe.subject not in accepted}
        self._verdicts = verdicts
        #: Those that were looked up. A plan that rests on any does not stand.
        self.presumed: dict[Probe, None] = {}

    def __getitem__(self, probe: Probe) -> Rejection | None:
        if probe in self._verdicts or not probe.subject or probe.subject not in self._by_op:
            return self._verdicts[probe]
        self.presumed[probe] = None
        return self._by_op[probe.subject]

    def __iter__(self) -> Iterator[Probe]:
        return iter(self._verdicts)

    def __len__(self) -> int:
        return len(self._verdicts)
