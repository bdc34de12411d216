"""Which lines differ. `difflib` takes time that grows with lines times changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from patiencediff import PatienceSequenceMatcher

Change = tuple[int, int, int, int]  # the old lines, and the new ones that replace them


def changes(old: Sequence[str], new: Sequence[str]) -> list[Change]:
    opcodes = PatienceSequenceMatcher(None, old, new).get_opcodes()
    return [(a, b, c, d) for tag, a, b, c, d in opcodes if tag != "equal"]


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
