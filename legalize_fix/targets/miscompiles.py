"""Ops that a compiler accepts and lowers wrongly. `tests/test_miscompiles.py` shows each entry to be still true."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from legalize_fix.ir.graph import Operation
from legalize_fix.targets.base import Target
from legalize_fix.targets.iree import IreeTarget


@dataclass(frozen=True)
class Miscompile:
    op: str
    fault: str
    rule: str  # the one that mends it
    when: Callable[[Operation], object]
    back_ends: tuple[str, ...] = ("iree", "linalg")  # IREE embeds torch-mlir's lowering to linalg

    @property
    def message(self) -> str:
        return f"{self.op} compiles, but {self.fault}"


def _is_dynamic(op: Operation) -> bool:
    return not op.operands[0].type.is_static


KNOWN = (
    Miscompile("onnx.InstanceNormalization", "gives wrong numbers at dynamic sizes", "onnx-instance-norm", _is_dynamic),
    Miscompile("onnx.DepthToSpace", "gives wrong numbers at dynamic sizes", "trade-depth-and-space", _is_dynamic),
)


def find(op: Operation, targets: Sequence[Target]) -> Miscompile | None:
    kind = op.kind
    return next((each for each in KNOWN if each.op == kind and _concerns(each, targets) and each.when(op)), None)


def may_be_in(text: str, targets: Sequence[Target]) -> bool:
    """Only to spare a parse."""
    return any(_concerns(each, targets) and each.op in text for each in KNOWN)


def _concerns(known: Miscompile, targets: Sequence[Target]) -> bool:
    names = ("iree" if isinstance(target, IreeTarget) else target.name for target in targets if target.is_stock)
    return any(name in known.back_ends for name in names)
