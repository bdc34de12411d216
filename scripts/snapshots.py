"""Write the second half of each snapshot: the IR that its rule makes of the first half. Run `make snapshots`."""

from __future__ import annotations

from pathlib import Path

from legalize_fix.driver import conversion as rewrite
from legalize_fix.ir.traits import is_shell, is_terminator
from legalize_fix.rules import registry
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
    root = program.root.clone()
    op = [op for op in root.walk() if not (is_shell(op) or is_terminator(op)) and rule.matches(Op(op))][-1]
    expansion = rewrite._expand(rule, op, rule.name)
    rewrite._replace_results(op, rewrite.Rewrite(op, rule, expansion.ops, expansion.results, (), ()))
    [block] = [block for block in op.parent.blocks if op in block.ops]
    block.ops[block.ops.index(op) : block.ops.index(op) + 1] = expansion.ops
    rewrite._erase_dead(root)
    return splice(program, root).document.text


def current(rule: Rule) -> str:
    before = (FOLDER / f"{rule.name}.mlir").read_text().partition(SEPARATOR)[0]
    return before + SEPARATOR + rewritten(rule, before)


if __name__ == "__main__":
    for each in built_in().in_order():
        (FOLDER / f"{each.name}.mlir").write_text(current(each))
