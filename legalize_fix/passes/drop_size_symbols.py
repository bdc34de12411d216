"""The pass that drops a torch function's symbols for its dynamic sizes."""

from __future__ import annotations

from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.ir.size_symbols import BINDING, SYMBOL
from legalize_fix.passes.base import Pass, Prepared, Repair, counted


class DropSizeSymbols(Pass):
    """Drop `torch.symbolic_int` and `torch.bind_symbolic_shape`, for a target that rejects them.

    They only say which sizes are equal, and how large those may be. The rules still use what they said.
    """

    name = "drop-size-symbols"

    def run(self, given: Prepared) -> Prepared:
        rewriter = Rewriter(given.root)
        ops = list(rewriter.root.walk())
        needed = {value.owner for op in ops if op.name != BINDING for value in op.operands}
        dropped = [op for op in ops if op.name in (BINDING, SYMBOL) and op not in needed]
        if not dropped:
            return given
        for op in dropped:
            rewriter.erase(op)
        message = f"the target takes no symbols for sizes: {counted(len(dropped), 'op')} dropped"
        return given.then(rewriter.finish(), [Repair(self.name, dropped[0].line, message, tuple(dropped))])
