"""What one rewrite may emit. Beyond that the rule declines, so that every run gives an answer."""

from __future__ import annotations

from dataclasses import dataclass

from legalize_fix.tensor.decline import require

MOST_OPS = 25_000
MOST_CONSTANT_BYTES = 64 << 20


@dataclass
class Budget:
    ops: int = 0
    constant_bytes: int = 0

    def check(self, *, ops: int = 0, constant_bytes: int = 0) -> None:
        """Declines if this much more would not fit."""
        require(self.ops + ops <= MOST_OPS, f"its rewrite would take more than {MOST_OPS:,} ops")
        require(
            self.constant_bytes + constant_bytes <= MOST_CONSTANT_BYTES,
            f"its rewrite would take more than {MOST_CONSTANT_BYTES >> 20} MiB of constants",
        )

    def spend(self, *, ops: int = 0, constant_bytes: int = 0) -> None:
        self.check(ops=ops, constant_bytes=constant_bytes)
        self.ops += ops
        self.constant_bytes += constant_bytes
