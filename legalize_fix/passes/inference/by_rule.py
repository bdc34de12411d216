"""A rule knows the types of its own results, since the algebra computes shapes."""

from __future__ import annotations

from contextlib import suppress

from legalize_fix.ir.backend import Backend
from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.types import DType, f32, parse_type
from legalize_fix.passes.inference.facts import Fact, Symbols
from legalize_fix.rules.applying import apply
from legalize_fix.rules.rulebook import Rulebook
from legalize_fix.tensor import Decline

_ANY_TENSOR = parse_type("!torch.vtensor")


def results_by_rule(op: Operation, rulebook: Rulebook, symbols: Symbols) -> list[Fact] | None:
    twin = op.clone()
    for value in twin.results:
        value.type, value.inferred = _ANY_TENSOR, None
    for rule in (rule for rule in rulebook.matching(op) if rule.ops):
        with suppress(Decline):
            return [_fact(value, op, symbols) for value in apply(rule, twin, Backend()).results]
    return None


def _fact(value: Value | None, op: Operation, symbols: Symbols) -> Fact:
    if value is None or value.owner is None or value.owner.name != "torch.tensor_static_info_cast":
        return Fact()
    computed = value.owner.operands[0].type
    shape = None if computed.shape is None else symbols.named(computed.shape)
    return Fact(_float_type(op) if computed.dtype == f32 else computed.dtype, shape)


def _float_type(op: Operation) -> DType:
    """A rule computes in f32 what its op gives in the type of its first float."""
    floats = (value.type.dtype for value in op.operands if value.type.dtype and value.type.dtype.is_float)
    return next((dtype for dtype in floats if dtype.bits >= 16), f32)
