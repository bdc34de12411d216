"""Which of a plan's failures are causes, and worth the user's attention."""

from __future__ import annotations

from dataclasses import replace

from legalize_fix.driver.attempt import Attempt
from legalize_fix.driver.legality import Legality
from legalize_fix.driver.plan import Failure
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_module_or_function, is_terminator
from legalize_fix.targets.probes.builder import ProbeBuilder
from legalize_fix.targets.probes.excerpts import Excerpts


def causes_of(failed: Attempt, legality: Legality, *, thorough: bool) -> list[Failure]:
    signatures = legality.rejected_signatures(failed.plan.root, thorough=thorough)
    # An op's probe has a signature too. One that fails just as its function's does says nothing of the op.
    of_signatures = {(each.op, each.rejection) for each in signatures}
    own = [
        each
        for each in failed.plan.failures
        if of_signatures.isdisjoint((outer, each.rejection) for outer in each.op.ancestors())
    ]
    suspects = [failure for failure in own if not _builds_a_sequence_for(own, failure.op)]
    return [*signatures, *map(_blame_producer, _failing_in_context(suspects, failed, legality))]


def _builds_a_sequence_for(failures: list[Failure], op: Operation) -> bool:
    """An ONNX sequence would go away if its user could be rewritten. That user is the one to name."""
    sequences = {value for value in op.results if value.type.is_tensor_list and op.kind.startswith("onnx.")}
    return bool(sequences) and any(each.reasons for each in failures if not sequences.isdisjoint(each.op.operands))


def _failing_in_context(suspects: list[Failure], failed: Attempt, legality: Legality) -> list[Failure]:
    """Drop the ops that fail alone only because they lack what their neighbours give."""
    alike: dict[object, list[Failure]] = {}
    for failure in suspects:
        alike.setdefault(ProbeBuilder().probe(failure.op) or failure.op, []).append(failure)
    if len(alike) < 2:
        return suspects
    ops, marked_illegal = {failure.op for failure in suspects}, failed.knowledge.illegal

    def fails(op: Operation) -> bool:
        if op.parent is None or not is_module_or_function(op.parent) or is_terminator(op) or op.key in marked_illegal:
            return True
        excerpts = Excerpts(next(block for block in op.parent.blocks if op in block.ops), ops - {op})
        return op not in excerpts.ops or bool(
            legality.verdict(excerpts.probe(excerpts.ops[: excerpts.ops.index(op) + 1]))
        )

    named = [group for group in alike.values() if any(map(failed.is_about, group))]
    proven = named if len(named) == 1 else []  # an error that fits several proves none of them
    return [each for group in alike.values() if group in proven or fails(group[0].op) for each in group] or suspects


def _blame_producer(failure: Failure) -> Failure:
    """A `return` fails only for a value that the target cannot hold, and so the op that made it is named."""
    if not is_terminator(failure.op):
        return failure
    made = next(value.owner for value in failure.op.operands if value.owner and value.owner.is_materialization)
    reason = f"its result is returned, and {failure.rejection.target} cannot make a {made.results[0].type}"
    return replace(failure, op=made.origin or failure.op, reasons=(reason,))
