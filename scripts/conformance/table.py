"""The summary, as a Markdown table with its legend."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from .outcome import Outcome, Row

HEADER = ["suite", "target", "cases", "stock compiles", "compiles after fix", *(o.value for o in Outcome)]
LEGEND = """\
The columns from "right" on add up to "cases".
  right        compiles, changed or not, and gives the framework's results on the CPU
  wrong        changed by the fixer, and gives other results
  stock wrong  left unchanged, and the stock compiler gives other results
  cannot run   compiles for the target, but could not be run on the CPU
  not run      left unchanged, and not run (--run-unchanged runs them)
  declined     the fixer found no rewrite that compiles
  crashed      the fixer raised an exception"""


def table(rows: Iterable[Row]) -> str:
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.sample.suite, row.target].append(row)
    body = [[*key, *_counts(group)] for key, group in sorted(groups.items())]
    widths = [max(map(len, column)) for column in zip(HEADER, *body)]
    lines = [HEADER, ["-" * width for width in widths], *body]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _counts(rows: list[Row]) -> list[str]:
    def share(count: int) -> str:
        return f"{count} ({count / len(rows):.0%})"

    outcomes = Counter(row.outcome for row in rows)
    return [
        str(len(rows)),
        share(sum(row.stock_compiles for row in rows)),
        share(sum(row.compiles for row in rows)),
        *(share(outcomes[o]) if o is Outcome.RIGHT else str(outcomes[o]) for o in Outcome),
    ]
