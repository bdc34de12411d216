"""What a run has found out about the file's ops that no probe of a single op shows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from legalize_fix.ir.graph import Key
from legalize_fix.targets.base import Rejection


@dataclass(frozen=True)
class Conflict:
    """Ops that fail together. Rewriting any one may cure it, so each gets a turn; the first takes the blame."""

    suspects: tuple[Key, ...]
    rejection: Rejection
    turn: int = 0

    @property
    def accused(self) -> Key:
        return self.suspects[self.turn % len(self.suspects)]


@dataclass(frozen=True)
class Guess:
    """Ops that got the barriers of like ones without a probe. The next compile tells whether that cured them."""

    ops: frozenset[Key]
    known_before: Knowledge


@dataclass(frozen=True)
class Knowledge:
    #: The file compiles as it came, so only a flag has its ops rewritten.
    input_compiles: bool = False
    #: A flag has the file changed as a whole, so known miscompiles are mended even if it compiles.
    is_changed_anyway: bool = False
    #: Ops that pass alone, but fail where they stand or give wrong numbers.
    illegal: Mapping[Key, Rejection] = field(default_factory=dict)
    conflicts: tuple[Conflict, ...] = ()
    #: Legal ops whose users can only be fixed if the result is converted 1:N.
    needed_in_parts: frozenset[Key] = frozenset()
    #: Ops whose results must not be fused into their users, with what the compiler says otherwise.
    barriers: Mapping[Key, str] = field(default_factory=dict)
    #: The latest, among those barriers. Once one was taken back, no more are made.
    guess: Guess | None = None
    may_guess: bool = True
    #: Ops to rewrite whatever the probes say, each with the number of working rules to pass over.
    trials: Mapping[Key, int] = field(default_factory=dict)
    #: By op and rule: how that rewrite was wrong when it was run.
    disproved: Mapping[tuple[Key, str], str] = field(default_factory=dict)

    def marking_illegal(self, ops: Mapping[Key, Rejection]) -> Knowledge:
        return replace(self, illegal={**self.illegal, **ops})

    def with_barriers(self, barriers: Mapping[Key, str]) -> Knowledge | None:
        """None if none of them is new."""
        is_new = barriers.keys() - self.barriers.keys()
        return replace(self, barriers={**barriers, **self.barriers}) if is_new else None

    def rejections(self) -> dict[Key, Rejection]:
        return {**{conflict.accused: conflict.rejection for conflict in self.conflicts}, **self.illegal}
