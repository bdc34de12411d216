"""The pass that turns TorchScript's mutable tensors and lists into values."""

from __future__ import annotations

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.ir.traits import is_function
from legalize_fix.passes.base import Pass, Prepared, Repair, counted
from legalize_fix.passes.mutation.functionalizer import Functionalizer, needs_values
from legalize_fix.tensor import Decline


class RemoveMutation(Pass):
    """Rewrite views, in-place ops and lists that change as ops on values, which rules and back ends can take.

    A write into a view becomes a scatter into what it is a view of, and the other views of that are taken anew. A
    write to an argument is still made, by `torch.overwrite.tensor.contents`. A function is left alone if a mutable
    tensor enters a loop, a branch or a call, or if it is read after a write to a `reshape` or a `split` of it, which
    may or may not share its storage.
    """

    name = "remove-mutation"

    def run(self, given: Prepared) -> Prepared:
        for key in [op.key for op in given.root.walk() if is_function(op) and needs_values(op)]:
            rewriter = Rewriter(given.root)
            function = next(op for op in rewriter.root.walk() if op.key == key)
            try:
                changed = Functionalizer(function, rewriter, self.name).run()
            except Decline as decline:
                given = given.noting(f"{self.name}: {decline}")
            else:
                given = given.then(rewriter.finish(), [self._repair(changed)])
        return given

    def _repair(self, changed: list[Operation]) -> Repair:
        message = f"mutable tensors and lists: {counted(len(changed), 'op')} now on values"
        return Repair(self.name, changed[0].line, message, tuple(changed))
