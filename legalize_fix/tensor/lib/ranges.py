"""Evenly spaced numbers."""

from __future__ import annotations

from legalize_fix.tensor.core import Tensor, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.layout import iota


def linspace(start: Tensor, end: Tensor, steps: int) -> Tensor:
    """Each half is counted from its own end, as PyTorch does, so that both ends are exact."""
    require(steps >= 0, f"it has {steps} steps")
    if steps <= 1:
        return start.broadcast_to(steps)
    index, step = iota(steps, start.dtype), (end - start) / (steps - 1)
    return where(index < steps // 2, start + step * index, end - step * (steps - 1 - index))
