"""The results of an op that ONNX's inference does not know, from its rule."""

from __future__ import annotations

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.types import DType, Type, f32
from legalize_fix.passes.inference.facts import Fact, Symbols
from legalize_fix.rules.applying import result_types_by_rule
from legalize_fix.rules.rulebook import Rulebook


def results_by_rule(op: Operation, rulebook: Rulebook, symbols: Symbols) -> list[Fact] | None:
    types = result_types_by_rule(op, rulebook)
    return None if types is None else [_fact(type, op, symbols) for type in types]


def _fact(computed: Type | None, op: Operation, symbols: Symbols) -> Fact:
    if computed is None or computed.shape is None:
        return Fact()
    return Fact(_float_type(op) if computed.dtype == f32 else computed.dtype, symbols.named(computed.shape))


def _float_type(op: Operation) -> DType:
    """A rule computes in f32 what its op gives in the type of its first float."""
    floats = (value.type.dtype for value in op.operands if value.type.dtype and value.type.dtype.is_float)
    return next((dtype for dtype in floats if dtype.bits >= 16), f32)
