"""The rules as documentation. Every word comes from the registry."""

from __future__ import annotations

from itertools import groupby

from legalize_fix.report.terminal import console, show, text
from legalize_fix.rules.registry import Registry, Rule


def step_name(rule: Rule) -> str:
    return rule.step.name.lower().replace("_", " ")


def by_family(registry: Registry) -> list[tuple[str, list[Rule]]]:
    ordered = sorted(registry.in_order(), key=lambda rule: rule.family)
    return [(family, list(rules)) for family, rules in groupby(ordered, key=lambda rule: rule.family)]


def print_catalog(registry: Registry, name: str | None) -> None:
    """All of it, or one entry in full."""
    if name is None:
        print_rules(registry)
    else:
        print_explanation(registry.find(name))


def print_rules(registry: Registry) -> None:
    out = console(stderr=False)
    for family, rules in by_family(registry):
        show(out, text((family, "bold")))
        for rule in rules:
            show(out, text((rule.name, "cyan"), f": {rule.summary}"), indent=2)
        out.print()


def print_explanation(rule: Rule) -> None:
    out = console(stderr=False)
    show(out, text((rule.name, "bold cyan"), (f" ({rule.family}; {step_name(rule)})", "dim")))
    scope = ". ".join(filter(None, [", ".join(rule.ops), rule.condition]))
    for paragraph in [*rule.doc.split("\n\n"), f"Applies to: {scope}"]:
        out.print()
        show(out, text(" ".join(paragraph.split())))
