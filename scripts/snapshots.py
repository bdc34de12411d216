"""Write the second half of each snapshot: the IR that its rule makes of the first half. Run `make snapshots`."""

from __future__ import annotations

from pathlib import Path

from legalize_fix.ir.backend import Backend
from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.ir.traits import is_module_or_function, is_terminator
from legalize_fix.rules import registry
from legalize_fix.rules.applying import apply
from legalize_fix.rules.registry import Rule, built_in
from legalize_fix.source.document import from_bytes
from legalize_fix.source.parse import parse
from legalize_fix.source.splice import splice
from legalize_fix.tensor import Op

FOLDER = Path(registry.__file__).with_name("snapshots")
SEPARATOR = "// -----\n"


def rewritten(rule: Rule, before: str) -> str:
    """The rule is applied once, to the last op that it matches. What it emits is not rewritten further."""
    program = parse(from_bytes(before.encode(), rule.name))
    rewriter = Rewriter(program.root)
    ops = [op for op in rewriter.root.walk() if not (is_module_or_function(op) or is_terminator(op))]
    rewrite = apply(rule, [op for op in ops if rule.matches(Op(op))][-1], Backend(has_barrier=True))
    rewriter.replace(rewrite.op, rewrite.ops, rewrite.results)
    return splice(program, rewriter.finish()).document.text


def current(rule: Rule) -> str:
    before = (FOLDER / f"{rule.name}.mlir").read_text().partition(SEPARATOR)[0]
    return before + SEPARATOR + rewritten(rule, before)


if __name__ == "__main__":
    for each in built_in().in_order():
        (FOLDER / f"{each.name}.mlir").write_text(current(each))
