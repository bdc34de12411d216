"""The pass that keeps IREE from fusing ops into a dispatch that it then fails to compile."""

from __future__ import annotations

from collections.abc import Mapping

from legalize_fix.ir.barrier import behind_a_barrier
from legalize_fix.ir.graph import Key, Operation, Value
from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.passes.base import Pass, Prepared, Repair, counted


class FusionBarrier(Pass):
    """Put a `util.optimization_barrier` between ops that each compile, and fail once IREE has fused them.

    That happens with dynamic sizes. The place is found by compiling excerpts: a barrier is kept where its excerpt
    fails without it, and among the same ops in other layers. It changes no number, and costs one tensor in memory.
    The output is then for IREE alone.
    """

    name = "fusion-barrier"

    def __init__(self, errors: Mapping[Key, str]) -> None:
        """For each op that is to be kept from its users, what the compiler says otherwise."""
        self._errors = errors

    def run(self, given: Prepared) -> Prepared:
        rewriter, cured = Rewriter(given.root), dict[str, list[Operation]]()
        for op in [op for op in rewriter.root.walk() if op.key in self._errors]:
            added, results = list[Operation](), list[Value | None]()
            for value in op.results:
                results.append(behind_a_barrier(value, added) if can_take_a_barrier(value) else None)
            rewriter.insert_after(op, added, results, label=self.name)
            cured.setdefault(self._errors[op.key], []).append(op)
        repairs = [self._repair(error, ops) for error, ops in cured.items()]
        return given.then(rewriter.finish(), repairs)

    def _repair(self, error: str, ops: list[Operation]) -> Repair:
        message = f'ops that compile alone fail once fused ("{error}"): {counted(len(ops), "barrier")} added'
        return Repair(self.name, ops[0].line, message, tuple(ops))


def can_take_a_barrier(value: Value) -> bool:
    type = value.type
    is_plain = type.dtype is not None and type.dtype.kind in ("float", "int", "bool")
    return value.used and is_plain and type.container in ("tensor", "vtensor") and bool(type.shape)
