"""What one rewrite may emit. Beyond that the rule declines, so that every run gives an answer."""

from __future__ import annotations

from dataclasses import dataclass, field

from legalize_fix.ir.graph import Value
from legalize_fix.tensor.decline import require

MOST_OPS = 25_000
MOST_CONSTANT_BYTES = 64 << 20


@dataclass
class Budget:
    ops: int = 0
    constant_bytes: int = 0
    _constants: set[Value] = field(default_factory=set)

    def check(self, *, ops: int = 0, constant_bytes: int = 0) -> None:
        """Declines if this much more would not fit."""
        require(self.ops + ops <= MOST_OPS, f"its rewrite would take more than {MOST_OPS:,} ops")
        require(
            self.constant_bytes + constant_bytes <= MOST_CONSTANT_BYTES,
            f"its rewrite would take more than {MOST_CONSTANT_BYTES >> 20} MiB of constants",
        )

    def count_op(self) -> None:
        self.check(ops=1)
        self.ops += 1

    def count_constant(self, constant: Value, size: int) -> Value:
        """One that is asked for again is the same value, and counts once."""
        if constant not in self._constants:
            self.check(constant_bytes=size)
            self.constant_bytes += size
            self._constants.add(constant)
        return constant
