"""Print docs/rules.md, from the registry's docstrings and snapshots."""

from __future__ import annotations

from collections.abc import Iterator

from legalize_fix.passes.catalog import PASSES
from legalize_fix.report.catalog import by_family, step_name
from legalize_fix.rules.registry import built_in
from scripts.static_sizes import summary

INTRODUCTION = """# Rules

`make docs` writes this page from the docstrings. `legalize-fix --explain RULE` prints one entry, with an example.

An op's rules are tried from the smallest step to the largest: fold, repair, respell, promote, decompose, and last
resort. Any rule also declines an operand or an attribute that it does not implement.

Any size may be dynamic, unless the entry says "Needs static sizes". That line is measured on the example, and counts
its operands and axes from 0. Such a size sets how many ops or results there are, as a kernel's size does.
"""


def page() -> Iterator[str]:
    yield INTRODUCTION
    yield "## passes\n"
    for name, each in PASSES.items():
        yield f"### {name}\n\n{each.doc()}\n"
    for family, rules in by_family(built_in()):
        yield f"## {family}\n"
        for rule in rules:
            yield f"### {rule.name}\n\n{rule.doc}\n"
            names = ", ".join(f"`{op}`" for op in rule.ops)
            yield f"*{step_name(rule).capitalize()}.* {'. '.join(filter(None, [names, rule.condition]))}\n"
            if needs := summary(rule):
                yield f"{needs}\n"


if __name__ == "__main__":
    print("\n".join(page()), end="")
