"""What became of one case on one target."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from .case import Sample


class Outcome(Enum):
    RIGHT = "right"  # compiles, and its results on the CPU are the framework's
    WRONG = "wrong"  # the fixer changed it, and its results differ or it does not compile after all
    STOCK_WRONG = "stock wrong"  # the fixer left it alone, and its results differ
    CANNOT_RUN = "cannot run"  # compiles for the target, but does not run on the CPU
    NOT_RUN = "not run"  # the stock compiler accepts it, and the run was skipped on request
    DECLINED = "declined"
    CRASHED = "crashed"  # the fixer raised an exception


@dataclass(frozen=True)
class Row:
    sample: Sample
    target: str
    outcome: Outcome
    reason: str = ""
    stock_compiles: bool = False
    fixed: bytes | None = None

    @property
    def compiles(self) -> bool:
        return self.stock_compiles or self.fixed is not None

    @property
    def is_our_fault(self) -> bool:
        return self.outcome in (Outcome.WRONG, Outcome.CRASHED)

    @property
    def needs_a_look(self) -> bool:
        return self.outcome not in (Outcome.RIGHT, Outcome.NOT_RUN)

    def __str__(self) -> str:
        return f"{self.outcome.value:<11} {self.sample} {self.target}: {' '.join(self.reason.split())}"
