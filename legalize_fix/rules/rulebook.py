"""The rules of one run: ours and the user's, less those skipped, with the forced ones first."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from legalize_fix.errors import UsageError
from legalize_fix.ir.graph import Operation
from legalize_fix.rules.loading import load
from legalize_fix.rules.registry import Registry, Rule, built_in
from legalize_fix.tensor import Op


class Rulebook:
    def __init__(
        self,
        files: Iterable[Path] = (),
        skip: Iterable[str] = (),
        force: Iterable[str] = (),
        passes: Collection[str] = (),
    ) -> None:
        """A file that compiles needs no rule, so they are loaded now only if there is a name or a file to check.

        The names of `passes` can be skipped and forced as well.
        """
        if files := list(files):
            self.registry = load(files)

        def known(name: str) -> str:
            return spelled if (spelled := name.replace("_", "-")) in passes else self.registry.find(name, passes).name

        self.skipped, self.forced = set(map(known, skip)), set(map(known, force))
        if both := self.skipped & self.forced:
            raise UsageError(f"the rule {both.pop()} is both skipped and forced")
        self._candidates: dict[str, list[Rule]] = {}

    @cached_property
    def registry(self) -> Registry:
        return load()

    @property
    def is_all_ours(self) -> bool:
        ours = built_in()
        return (self.registry.rules, self.registry.preconditions) == (ours.rules, ours.preconditions)

    @cached_property
    def _in_order(self) -> list[Rule]:
        return sorted(self.registry.in_order(), key=lambda rule: rule.name not in self.forced)

    def matching(self, op: Operation, *, only_forced: bool = False) -> list[Rule]:
        view = Op(op)
        if (name := view.name) not in self._candidates:
            self._candidates[name] = [rule for rule in self._in_order if not rule.ops or name in rule.ops]
        rules = [rule for rule in self._candidates[name] if rule.name in self.forced or not only_forced]
        return [rule for rule in rules if _may_match(rule, view)]


def _may_match(rule: Rule, op: Op) -> bool:
    try:
        return rule.matches(op)
    except Exception:  # it is asked again when its turn comes, and the report then names it
        return True
