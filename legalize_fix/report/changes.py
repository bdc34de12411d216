"""Which lines differ. `difflib` alone takes time that grows with lines times changes."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

Change = tuple[int, int, int, int]  # the old lines, and the new ones that replace them


def changes(old: Sequence[str], new: Sequence[str]) -> list[Change]:
    found, i, j = list[Change](), 0, 0
    for next_i, next_j in [*_anchors(old, new), (len(old), len(new))]:
        if old[i:next_i] != new[j:next_j]:
            opcodes = SequenceMatcher(None, old[i:next_i], new[j:next_j]).get_opcodes()
            found += [(i + a, i + b, j + c, j + d) for tag, a, b, c, d in opcodes if tag != "equal"]
        i, j = next_i + 1, next_j + 1
    return found


def hunks(
    old: Sequence[str], new: Sequence[str], changed: Sequence[Change], context: Callable[[Sequence[str]], int]
) -> Iterator[str]:
    """The lines of a unified diff. `context` says how many to show of up to three that lead away from a change."""
    groups: list[tuple[int, int, list[Change]]] = []
    for change in changed:
        a, b = change[:2]
        start, end = a - context(old[max(a - 3, 0) : a][::-1]), b + context(old[b : b + 3])
        start, _, group = groups.pop() if groups and start <= groups[-1][1] else (start, end, [])
        group.append(change)
        groups.append((start, end, group))
    for start, end, group in groups:
        new_start, new_end = group[0][2] - (group[0][0] - start), group[-1][3] + (end - group[-1][1])
        yield f"@@ -{start + 1},{end - start} +{new_start + 1},{new_end - new_start} @@\n"
        for a, b, c, d in [*group, (end, end, 0, 0)]:
            for sign, lines in ((" ", old[start:a]), ("-", old[a:b]), ("+", new[c:d])):
                yield from (sign + line for line in lines)
            start = b


def _anchors(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The longest run, in order, of the lines that each side has just once."""
    in_old, in_new = Counter(old), Counter(new)
    place = {line: j for j, line in enumerate(new) if in_old[line] == in_new[line] == 1}
    ends: list[int] = []  # for each length, the lowest place in `new` at which a run of it ends
    lengths = []
    for i, j in ((i, place[line]) for i, line in enumerate(old) if line in place):
        ends[(length := bisect_left(ends, j)) : length + 1] = [j]
        lengths.append((length, i, j))
    run: list[tuple[int, int]] = []
    for length, i, j in reversed(lengths):
        if length == len(ends) - len(run) - 1:
            run.append((i, j))
    return run[::-1]
