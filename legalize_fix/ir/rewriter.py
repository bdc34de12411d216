"""The one way in which rules and passes change a file's ops."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from legalize_fix.ir.graph import Block, Operation, Value
from legalize_fix.ir.traits import is_pure, touches_memory
from legalize_fix.ir.types import Type


class Rewriter:
    """It works on a copy, `root`, so that the ops that it was given stay as they are."""

    def __init__(self, root: Operation) -> None:
        self.root = root.clone()
        self._replacements: dict[Operation, list[Operation]] = {}

    def replace(self, op: Operation, ops: list[Operation], results: Sequence[Value | None]) -> None:
        """Users see the new results at once. The ops take their place when their block is updated."""
        forward_results(op, ops, results)
        self._replacements[op] = ops

    def erase(self, op: Operation) -> None:
        self._replacements[op] = []

    def insert_before(self, op: Operation, ops: list[Operation], operands: Sequence[Value], label: str) -> None:
        """`ops` make the op's new operands."""
        twin = replace(op, operands=list(operands), origin=op.origin or op)
        twin.results = [replace(value, owner=twin, name=None) for value in op.results]
        adopt(ops, op, label)
        self.replace(op, [*ops, twin], twin.results)

    def insert_after(self, op: Operation, ops: list[Operation], results: Sequence[Value | None], label: str) -> None:
        """`ops` read the op's results, and all other users get `results` in their place, where that has one."""
        twin = replace(op, origin=op.origin or op)
        twin.results = [replace(value, owner=twin, name=None) for value in op.results]
        own = dict(zip(op.results, twin.results))
        for new in ops:
            new.operands = [own.get(value, value) for value in new.operands]
        adopt(ops, op, label)
        self.replace(op, [twin, *ops], [new or old for new, old in zip(results, twin.results)])

    def retype(self, value: Value, type: Type) -> None:
        value.type = type

    def update_signature(self, function: Operation) -> None:
        """After its arguments, or the values that it returns, were retyped."""
        if function.blocks and "function_type" in function.attributes:
            header = Operation("", function.blocks[0].arguments, function.blocks[-1].ops[-1].inputs())
            self.set_attribute(function, "function_type", header.signature)

    def set_attribute(self, op: Operation, name: str, text: str) -> None:
        op.attributes = {**op.attributes, name: text}

    def update(self, block: Block) -> None:
        block.ops = [new for op in block.ops for new in self._replacements.get(op, [op])]

    def finish(self) -> Operation:
        """The changed root, without what the changes left unused."""
        for op in self.root.walk():
            op.operands = [value.current for value in op.operands]
            for block in op.blocks:
                self.update(block)
        _erase_dead(self.root)
        return self.root


def adopt(ops: Sequence[Operation], replaced: Operation, label: str) -> None:
    """Give new ops the place and the line of the one that they stand for, and keys that follow from its own."""
    for position, new in enumerate(inner for op in ops for inner in op.walk()):
        new.key, new.line, new.origin = (*replaced.key, label, position), replaced.line, replaced.origin or replaced
        new.parent = new.parent or replaced.parent


def forward_results(op: Operation, ops: Sequence[Operation], results: Sequence[Value | None]) -> None:
    """A new value takes over the old one's name where it can, so that the users' lines need not change."""
    for old, new in zip(op.results, results):
        old.replacement = new
        if new is None or new.owner not in ops:
            continue
        new.inferred, new.is_untyped = new.inferred or old.inferred, old.is_untyped and new.type == old.type
        if old.name and "#" not in old.name and not new.name:
            new.name = old.name


def _erase_dead(root: Operation) -> None:
    """Ops that were unused in the file stay."""
    ops = list(root.walk())
    uses, erased = Counter(value for op in ops for value in op.operands), set[Operation]()
    for op in reversed(ops):
        was_used = any(value.used for value in op.results)
        if not was_used or any(uses[value] for value in op.results):
            continue
        if not touches_memory(op) if op.origin else is_pure(op):
            newly = [inner for inner in op.walk() if inner not in erased]
            erased.update(newly)
            uses.subtract(value for inner in newly for value in inner.operands)
    for op in ops:
        for block in op.blocks:
            block.ops = [child for child in block.ops if child not in erased]
