"""What a pass is, and what it gives."""

from __future__ import annotations

import inspect
from dataclasses import dataclass, replace
from typing import ClassVar

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_function
from legalize_fix.rules.applying import Rewrite


@dataclass(frozen=True)
class Repair:
    """One thing that a pass did: where its cause lies, and the ops that it changed for it."""

    name: str
    line: int
    message: str
    ops: tuple[Operation, ...] = ()


@dataclass(frozen=True)
class Prepared:
    """The file's ops after the passes so far."""

    root: Operation
    repairs: tuple[Repair, ...] = ()
    rewrites: tuple[Rewrite, ...] = ()  # those that `--verify` can check
    obstacles: tuple[str, ...] = ()  # what kept a pass from its work; told only if the file is not fixed

    def noting(self, obstacle: str) -> Prepared:
        return self if obstacle in self.obstacles else replace(self, obstacles=(*self.obstacles, obstacle))

    def then(self, root: Operation, repairs: list[Repair], rewrites: list[Rewrite] | None = None) -> Prepared:
        return Prepared(root, (*self.repairs, *repairs), (*self.rewrites, *(rewrites or ())), self.obstacles)


class Pass:
    """Its docstring is its page. `run` leaves the ops that it is given as they are."""

    name: ClassVar[str]

    @classmethod
    def doc(cls) -> str:
        return inspect.getdoc(cls) or ""

    def run(self, given: Prepared) -> Prepared:
        raise NotImplementedError


def onnx_functions(root: Operation) -> list[Operation]:
    """Those that ONNX's importer wrote."""
    return [op for op in root.walk() if is_function(op) and any(map(_is_importers, op.attributes))]


def _is_importers(attribute: str) -> bool:
    return attribute.startswith("torch.onnx_meta.")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
