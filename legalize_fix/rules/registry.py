"""The rules, and the order in which they are tried."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Any, TypeVar

from legalize_fix.tensor import Op

Function = TypeVar("Function", bound=Callable[..., Any])


class Step(IntEnum):
    """How much a rule changes. The smallest step that the target accepts is the one taken."""

    FOLD = 0
    REPAIR = 1
    RESPELL = 2
    PROMOTE = 3
    DECOMPOSE = 4
    LAST_RESORT = 5  # a form that costs more than the op did


@dataclass(frozen=True)
class Rule:
    function: Callable[..., Any]
    ops: tuple[str, ...]
    when: Callable[[Op], object] | None
    step: Step

    @property
    def name(self) -> str:
        return self.function.__name__.strip("_").replace("_", "-")

    @property
    def family(self) -> str:
        return self.function.__module__.removeprefix(f"{__package__}.").replace("_", " ")

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def summary(self) -> str:
        return " ".join(self.doc.partition("\n\n")[0].split())

    @property
    def scope(self) -> str:
        """The ops that it is for, in words. A `when` predicate's docstring says what it picks."""
        condition = " ".join((inspect.getdoc(self.when) or "").split()) if self.when else ""
        names = ", ".join(self.ops)
        return f"{names}: {condition}" if names and condition else names or condition

    def matches(self, op: Op) -> bool:
        return (not self.ops or op.name in self.ops) and (self.when is None or bool(self.when(op)))


_rules: dict[str, Rule] = {}
_preconditions: defaultdict[str, list[Callable[..., None]]] = defaultdict(list)


def rule(
    *ops: str, when: Callable[[Op], object] | None = None, step: Step = Step.DECOMPOSE
) -> Callable[[Function], Function]:
    """Register a function as the rewrite for these ops, for those that `when` picks, or for both at once."""

    def register(function: Function) -> Function:
        new = Rule(function, ops, when, step)
        if _rules.setdefault(new.name, new) is not new:
            raise ValueError(f"there are two rules named {new.name}")
        return function

    return register


def precondition(*ops: str) -> Callable[[Function], Function]:
    """Register a check that declines an ill-formed op. No rule, however general, touches one that it declines."""

    def register(function: Function) -> Function:
        for op in ops:
            _preconditions[op].append(function)
        return function

    return register


def all_rules() -> list[Rule]:
    _load()
    return sorted(_rules.values(), key=lambda rule: rule.step)


def preconditions(op: str) -> list[Callable[..., None]]:
    _load()
    return _preconditions[op]


@cache
def _load() -> None:
    package = importlib.import_module(str(__package__))
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
