"""What a run has found out about the file's ops that no probe of a single op shows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from legalize_fix.ir.graph import Key
from legalize_fix.targets.rejection import Rejection
from legalize_fix.verify.objections import Objections


@dataclass(frozen=True)
class Knowledge:
    #: The file compiles as it came, so its own ops are not probed.
    input_compiles: bool = False
    #: The file is rejected or ill-typed, or a flag asks for a pass. Otherwise only a miscompile changes it.
    changes_anyway: bool = True
    #: Ops that pass alone, but fail where they stand.
    illegal: Mapping[Key, Rejection] = field(default_factory=dict)
    #: The ops and rewrites that gave wrong numbers when they were run.
    objections: Objections = field(default_factory=Objections)
    #: Legal ops whose users can only be fixed if the result is converted 1:N.
    needed_in_parts: frozenset[Key] = frozenset()
    #: Ops whose results must not be fused into their users, with what the compiler says otherwise.
    barriers: Mapping[Key, str] = field(default_factory=dict)
    #: Ops to rewrite whatever the probes say, each with the number of working rules to pass over.
    trials: Mapping[Key, int] = field(default_factory=dict)

    def with_barriers(self, barriers: Mapping[Key, str]) -> Knowledge | None:
        """Return None if none of them is new."""
        return replace(self, barriers={**barriers, **self.barriers}) if barriers.keys() - self.barriers.keys() else None

    def with_objections(self, found: Objections) -> Knowledge | None:
        """Return None if none of them is new."""
        return replace(self, objections=found | self.objections) if found | self.objections != self.objections else None

    def with_illegal(self, illegal: Mapping[Key, Rejection]) -> Knowledge:
        return replace(self, illegal={**illegal, **self.illegal})
