"""A compiler spends seconds on just reading large weights. Where they cannot matter, a copy without them is asked."""

from __future__ import annotations

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.blame import rejected_signatures
from legalize_fix.driver.conversion import Failure, Plan
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import function_blocks, passes_only_tensors
from legalize_fix.passes.raise_opset import lacks_an_opset
from legalize_fix.source.splice import Spliced
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter


def rejection_of_a_signature(root: Operation, converter: Converter) -> Rejection | None:
    """If the file fails on one even with its ops rewritten."""
    if passes_only_tensors(root) or lacks_an_opset(root):
        return None
    rejections = [each.rejection for each in rejected_signatures(root, converter.oracle, thorough=False)]
    if not rejections:
        return None
    converter.confirm.abandon(converter.program.document)  # almost surely of no use, and it slows what follows
    rewritten = converter.planned(root, Knowledge(), is_output=False).spliced.document
    rejection = converter.confirm.without_weights(rewritten)
    return rejection if rejection in rejections else None


def rejection_of_an_op(root: Operation, file: Spliced, converter: Converter) -> Rejection | None:
    """If the file fails on an op that no weight bears on. Not asked once the real compile has told."""
    if converter.confirm.has_answered(file.document):
        return None
    cutter, oracle = Cutter(()), converter.oracle
    ops = [op for block in function_blocks(root) for op in block.ops]
    probes = {op: probe for op in ops if not cutter.follows_a_lost_type(op) and (probe := cutter.probe(op))}
    oracle.rejects_any(probes.values(), thorough=False)
    if converter.confirm.has_answered(file.document):
        return None
    illegal = [Failure(op, rejection, ()) for op, probe in probes.items() if (rejection := oracle.verdicts.get(probe))]
    failed = converter.failing_without_weights(Attempt(Knowledge(), Plan(root, failures=illegal), file, None))
    return failed.rejection if failed else None
