"""Choose samples, and build only the chosen ones."""

from __future__ import annotations

import hashlib
import random
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import islice

from .case import Case, Sample
from .catalogue import Catalogue


def may_match(suite: str, patterns: Iterable[str]) -> bool:
    """Decided without the suite's list of ops, which could cost the import of its framework."""
    return any(fnmatchcase(suite, pattern.split("/")[0]) for pattern in patterns)


@dataclass
class Selection:
    patterns: tuple[str, ...] = ("*/*",)
    dtypes: tuple[str, ...] = ()
    per_op: int | None = None
    size: int | None = None
    seed: int = 0
    unbuilt: dict[Sample, str] = field(default_factory=dict)

    def cases(self, catalogues: Iterable[Catalogue]) -> Iterator[Case]:
        streams = [
            islice(self._distinct_cases(catalogue, op), self.per_op)
            for catalogue in catalogues
            for op in catalogue.ops()
            if any(fnmatchcase(f"{catalogue.suite}/{op}", pattern) for pattern in self.patterns)
        ]
        if self.size is None:
            return (case for stream in streams for case in stream)
        # Ops take turns: some have a thousand samples, and would crowd out those that have one.
        random.Random(self.seed).shuffle(streams)
        return islice(_in_turns(streams), self.size)

    def _distinct_cases(self, catalogue: Catalogue, op: str) -> Iterator[Case]:
        samples = catalogue.samples(op, self.dtypes)
        if self.per_op or self.size:
            random.Random(f"{self.seed}/{op}").shuffle(samples)
        seen = set()
        for sample in samples:
            case = catalogue.case(sample)
            if isinstance(case, str):
                self.unbuilt[sample] = case
            elif (digest := _digest(case)) not in seen:
                seen.add(digest)
                yield case


def _digest(case: Case) -> bytes:
    return hashlib.sha256(b"".join([case.module.encode(), *(x.tobytes() for x in case.inputs)])).digest()


def _in_turns(streams: Iterable[Iterator[Case]]) -> Iterator[Case]:
    queue = deque(streams)
    while queue:
        stream = queue.popleft()
        if (case := next(stream, None)) is not None:
            yield case
            queue.append(stream)
