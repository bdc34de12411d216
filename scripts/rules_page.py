"""Print docs/rules.md, which is the registry's docstrings and nothing else."""

from __future__ import annotations

from collections.abc import Iterator

from legalize_fix.report.catalog import by_family, step_name
from legalize_fix.rules.registry import built_in

INTRODUCTION = """# Rules

`make docs` writes this page from the rules' docstrings. `legalize-fix --explain RULE` prints one entry.

An op's rules are tried from the smallest step to the largest: fold, repair, respell, promote, decompose, and last
resort. Any rule also declines an operand or an attribute that it does not implement.
"""


def page() -> Iterator[str]:
    yield INTRODUCTION
    for family, rules in by_family(built_in()):
        yield f"## {family}\n"
        for rule in rules:
            yield f"### {rule.name}\n\n{rule.doc}\n"
            names = ", ".join(f"`{op}`" for op in rule.ops)
            yield f"*{step_name(rule).capitalize()}.* {'. '.join(filter(None, [names, rule.condition]))}\n"


if __name__ == "__main__":
    print("\n".join(page()), end="")
