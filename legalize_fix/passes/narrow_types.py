"""The pass that replaces si64 by si32, and f64 by f32."""

from __future__ import annotations

from collections import defaultdict

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.ir.traits import is_function, is_public
from legalize_fix.passes.base import Pass, Prepared, Repair, counted
from legalize_fix.passes.narrowing.bounds import exactly_narrowed
from legalize_fix.passes.narrowing.edits import Narrower, is_wide, narrow_type
from legalize_fix.source.large_constants import LargeConstants


class NarrowTypes(Pass):
    """Make si64 si32 and f64 f32.

    With `--narrow-types` it does so throughout, the signature included. An integer that then overflows wraps around.
    A constant that does not fit is an error, unless it only means "to the end" to a slice.

    Without the flag it runs only for `tosa-1.0`, and narrows only the integers that are sure to fit: positions, sizes,
    counts and constants, and sums and products of those whose bounds it can follow.
    """

    name = "narrow-types"

    def __init__(self, large: LargeConstants, *, throughout: bool) -> None:
        self._large, self._throughout = large, throughout

    def run(self, given: Prepared) -> Prepared:
        rewriter, users = Rewriter(given.root), defaultdict[Value, list[Operation]](list)
        ops = list(rewriter.root.walk())
        for op in ops:
            for value in op.operands:
                users[value].append(op)
        wide = {value for op in ops for value in op.defined_values() if is_wide(value.type)}
        chosen = wide if self._throughout else exactly_narrowed(rewriter.root, users)
        if not chosen:
            return given

        changed = [op for op in ops if not chosen.isdisjoint([*op.operands, *op.defined_values()])]
        signatures = [self._signature(op, chosen) for op in ops if is_function(op) and is_public(op) and op.blocks]
        narrower = Narrower(rewriter, chosen, users, self._large, self.name)
        for op in changed:
            narrower.narrow(op)
        root = rewriter.finish()
        for function in filter(is_function, root.walk()):
            rewriter.update_signature(function)
        return given.then(root, [*filter(None, signatures), self._repair(changed)])

    def _signature(self, function: Operation, chosen: set[Value]) -> Repair | None:
        sides = {"argument": function.blocks[0].arguments, "result": function.blocks[-1].ops[-1].operands}
        changes = [
            f"{side} {position} is now {narrow_type(value.type).dtype}"
            for side, values in sides.items()
            for position, value in enumerate(values)
            if value in chosen
        ]
        message = f"--narrow-types changes the signature of @{function.attribute('sym_name')}: {', '.join(changes)}"
        return Repair(self.name, function.line, message) if changes else None

    def _repair(self, changed: list[Operation]) -> Repair:
        ops = [op for op in changed if not is_function(op)] or changed
        what = (
            "--narrow-types: si64 is now si32, and f64 is f32,"
            if self._throughout
            else "indices and sizes are now si32"
        )
        return Repair(self.name, ops[0].line, f"{what} in {counted(len(ops), 'op')}", tuple(ops))
