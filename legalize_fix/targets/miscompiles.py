"""Ops that a compiler accepts and lowers wrongly. `tests/test_miscompiles.py` shows each entry to be still true."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import literal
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


def _expands_a_dynamic_one(op: Operation) -> bool:
    """A dynamic size that is known to be 1, or that is expanded to a constant and so may well be."""
    x, shape = op.operands[0].current, op.operands[1].current
    found = x.inferred.shape if x.inferred else x.type.shape or ()
    constants = literal(shape)
    wanted = constants.tolist() if constants is not None else shape.inferred.elements if shape.inferred else None
    sizes = zip(reversed(x.type.shape or ()), reversed(found), reversed(wanted or ()))
    return any(
        declared is None and to != 1 and (size == 1 or (not isinstance(size, int) and isinstance(to, int)))
        for declared, size, to in sizes
    )


KNOWN = (
    Miscompile("onnx.InstanceNormalization", "gives wrong numbers at dynamic sizes", "onnx-instance-norm", _is_dynamic),
    Miscompile("onnx.DepthToSpace", "gives wrong numbers at dynamic sizes", "trade-depth-and-space", _is_dynamic),
    Miscompile("onnx.Expand", "stops at run time when a dynamic size is 1", "onnx-expand", _expands_a_dynamic_one),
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
