"""Ops that a compiler knows under another spelling."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import Op, Results


def _is_an_aten_operator(op: Op) -> bool:
    """Any `torch.operator` that names an ATen or prims op."""
    return op.is_operator and op.name.startswith(("torch.aten.", "torch.prims."))


@rule(when=_is_an_aten_operator, step=Step.RESPELL)
def registered_op(op: Op) -> Results:
    """Spell a `torch.operator` as the op of that name, if the compiler has since learned it.

    An exporter writes `torch.operator` for an op that its own torch-mlir does not know, and no later
    compiler looks inside.
    """
    return op.registered()
