"""Which of a plan's failures are causes, and worth the user's attention."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from legalize_fix.driver.attempt import Attempt
from legalize_fix.driver.bisection import Excerpts
from legalize_fix.driver.conversion import Failure
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_function, is_module_or_function, is_terminator
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter, signature_probe

NO_RULE = "no rule rewrites this op"


def rejected_signatures(root: Operation, oracle: Oracle, *, thorough: bool) -> Iterator[Failure]:
    for function in filter(is_function, root.walk()):
        is_public = function.attribute("sym_visibility") in (None, "public")
        probe = signature_probe(function) if is_public else None
        if mismatch := _mismatched_result(function):
            yield mismatch
        elif probe and (rejection := oracle.verdict(probe, thorough=thorough)):
            reason = "the target rejects this signature even with no ops inside, and a signature is never changed"
            yield Failure(function, rejection, (reason,))


def _mismatched_result(function: Operation) -> Failure | None:
    """Where the importer lost the type of a result too."""
    declared = function.attributes.get("function_type", "").partition(") -> ")[2]
    returned = function.blocks[-1].ops[-1].operands if function.blocks else []
    for value in (value for value in returned if value.inferred and value.type.text not in declared):
        rejection = Rejection("type inference", f"it returns a {value.type}, which is not what it declares")
        return Failure(
            function, rejection, ("the importer lost the type of a result, and a signature is never changed",)
        )
    return None


def causes_of(failed: Attempt, oracle: Oracle) -> list[Failure]:
    signatures = list(rejected_signatures(failed.plan.root, oracle, thorough=True))
    # An op's probe has a signature too. One that fails just as its function's does says nothing of the op.
    explained = {(each.op, each.rejection) for each in signatures}
    suspects = [
        failure
        for failure in failed.plan.failures
        if not any((outer, failure.rejection) in explained for outer in failure.op.ancestors())
    ]
    return [*signatures, *map(_at_its_source, _failing_in_context(suspects, failed, oracle))]


def _failing_in_context(suspects: list[Failure], failed: Attempt, oracle: Oracle) -> list[Failure]:
    """Alone, an op may only have lacked what its neighbours give."""
    alike: dict[object, list[Failure]] = {}
    for failure in suspects:
        alike.setdefault(Cutter(()).probe(failure.op) or failure.op, []).append(failure)
    if len(alike) < 2:
        return suspects
    ops, marked_illegal = {failure.op for failure in suspects}, failed.knowledge.rejections()

    def fails(op: Operation) -> bool:
        if op.parent is None or not is_module_or_function(op.parent) or is_terminator(op) or op.key in marked_illegal:
            return True
        block = next(block for block in op.parent.blocks if op in block.ops)
        excerpts = Excerpts(block, ops - {op}, oracle)
        return op not in excerpts.ops or excerpts.rejection(excerpts.ops[: excerpts.ops.index(op) + 1]) is not None

    return [failure for group in alike.values() if fails(group[0].op) for failure in group] or suspects


def _at_its_source(failure: Failure) -> Failure:
    """A `return` fails only for a value that the target cannot hold, and so the op that made it is named."""
    if not (is_terminator(failure.op) and failure.rejection):
        return replace(failure, reasons=failure.reasons or (NO_RULE,))
    made = next(value.owner for value in failure.op.operands if value.owner and value.owner.is_materialization)
    reason = f"its result is returned, and {failure.rejection.target} cannot make a {made.results[0].type}"
    return replace(failure, op=made.origin or failure.op, reasons=(reason,))
