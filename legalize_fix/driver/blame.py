"""Which of a plan's failures are causes, and worth the user's attention."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from legalize_fix.driver.attempt import Attempt, Converter
from legalize_fix.driver.bisection import Excerpts
from legalize_fix.driver.conversion import Failure
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.driver.oracle import Oracle
from legalize_fix.errors import Error
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_function, is_module_or_function, is_public, is_terminator
from legalize_fix.passes.base import Prepared
from legalize_fix.passes.recover_types import RecoverTypes
from legalize_fix.rules.applying import result_types_by_rule
from legalize_fix.source.document import encode, from_bytes
from legalize_fix.source.parse import parse
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter, signature_probe
from legalize_fix.targets.probe import Probe
from legalize_fix.targets.setup import check_probe

NO_RULE = "no rule rewrites this op"

_SOME_SIZE = "8"


def rejected_signatures(root: Operation, oracle: Oracle, *, thorough: bool) -> Iterator[Failure]:
    for function in filter(is_function, root.walk()):
        probe = signature_probe(function) if is_public(function) else None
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


def causes_of(failed: Attempt, converter: Converter, *, thorough: bool) -> list[Failure]:
    oracle = converter.oracle
    signatures = list(rejected_signatures(failed.plan.root, oracle, thorough=thorough))
    # An op's probe has a signature too. One that fails just as its function's does says nothing of the op.
    of_signatures = {(each.op, each.rejection) for each in signatures}
    suspects = [
        failure
        for failure in failed.plan.failures
        if not any((outer, failure.rejection) in of_signatures for outer in failure.op.ancestors())
    ]
    suspects = [failure for failure in suspects if not _only_inherits(failure, suspects)]
    return explained([*signatures, *map(_at_its_source, _failing_in_context(suspects, failed, oracle))], converter)


def explained(causes: list[Failure], converter: Converter) -> list[Failure]:
    """Each with whether static sizes would help."""
    helps: dict[Probe | None, bool] = {}
    for failure in causes:
        if failure.rejection and (probe := failure.rejection.probe) not in helps:
            check_probe(failure.rejection, f"{converter.program.document.name}:{failure.op.line}")
            helps[probe] = probe is not None and _is_fixed_if_static(probe, failure.op, converter)
    return [replace(each, needs_static_sizes=bool(each.rejection and helps[each.rejection.probe])) for each in causes]


def _only_inherits(failure: Failure, others: list[Failure]) -> bool:
    """It builds a sequence, which would go away if its user could be rewritten. That user is the one to name."""
    sequences = {value for value in failure.op.results if value.type.is_tensor_list}
    users = (other for other in others if not sequences.isdisjoint(other.op.operands))
    return failure.op.kind.startswith("onnx.") and bool(sequences) and any(other.reasons for other in users)


def _is_fixed_if_static(probe: Probe, op: Operation, converter: Converter) -> bool:
    """With a number for each dynamic size, or since the results may follow other sizes, for those of the arguments."""
    if "?" not in probe.function:
        return False
    module = probe.module()

    def passes(root: Operation) -> bool:
        if is_function(op):
            return not any(rejected_signatures(root, converter.oracle, thorough=True))
        return not converter.plan(root, Knowledge(), is_output=False)[0].failures

    arguments = re.findall(r"%\d+: (!torch\.vtensor<\[[^>]*>|tensor<[^>]*>)", probe.function.partition(" -> ")[0])
    only_arguments = reduce(lambda text, type: text.replace(type, type.replace("?", _SOME_SIZE)), arguments, module)
    with suppress(Error):  # a guess at the sizes may make the op ill-formed
        if _has_sizes_from_its_data(root := _parsed(only_arguments, converter), probe.subject, converter):
            return False
        if passes(root):
            return True
    with suppress(Error):
        return passes(_parsed(module.replace("?", _SOME_SIZE), converter))
    return False


def _parsed(text: str, converter: Converter) -> Operation:
    parsed = Prepared(parse(from_bytes(encode(text), "the probe")).root)
    return RecoverTypes(converter.conversion.rulebook).run(parsed).root


def _has_sizes_from_its_data(root: Operation, kind: str, converter: Converter) -> bool:
    """Whether a rule gives a dynamic result even for static operands, as for `nonzero`."""
    ops = [op for op in root.walk() if op.kind == kind][-1:]
    types = [type for op in ops for type in result_types_by_rule(op, converter.conversion.rulebook) or ()]
    return any(type and not type.is_static for type in types)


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

    named = [group for group in alike.values() if any(map(failed.is_about, group))]
    proven = named if len(named) == 1 else []  # an error that fits several proves none of them
    return [each for group in alike.values() if group in proven or fails(group[0].op) for each in group] or suspects


def _at_its_source(failure: Failure) -> Failure:
    """A `return` fails only for a value that the target cannot hold, and so the op that made it is named."""
    if not (is_terminator(failure.op) and failure.rejection):
        return replace(failure, reasons=failure.reasons or (NO_RULE,))
    made = next(value.owner for value in failure.op.operands if value.owner and value.owner.is_materialization)
    reason = f"its result is returned, and {failure.rejection.target} cannot make a {made.results[0].type}"
    return replace(failure, op=made.origin or failure.op, reasons=(reason,))
