"""Reduce a list to a part that still works, as in delta debugging."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def minimize(items: Sequence[Item], works: Callable[[list[Item]], bool]) -> list[Item]:
    """Given that all the items work, return some that do and of which none can go. It drops halves while it can."""

    def dropping(kept: list[Item], some: Sequence[Item]) -> list[Item]:
        if works(fewer := [item for item in kept if item not in some]):
            return fewer
        half = len(some) // 2
        return dropping(dropping(kept, some[half:]), some[:half]) if half else kept

    return dropping(list(items), items)


def shortest_failing_start(items: list[Item], fails: Callable[[list[Item]], object]) -> list[Item]:
    """Given that all the items fail together, return as few of the first ones as do."""
    return items[: 1 + bisect_left(range(1, len(items)), True, key=lambda count: bool(fails(items[:count])))]
