"""Which torch lists may change after they are made, as TorchScript's can."""

from __future__ import annotations

import re
from functools import lru_cache

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.traits import is_function

_MUTATOR = re.compile(
    r"torch\.aten\.(append|extend|insert|pop|remove|clear|reverse|sort|_set_item|Delete|__i[a-z]+__|[a-z]+_)(\.|$)"
)
_CALLS = ("func.call", "func.call_indirect", "util.call", "torch.prim.CallMethod", "torch.prim.CallFunction")
_HOLDER = re.compile(r"!torch\.(list|tuple|dict|optional|union|any)\b")
_MAKES_A_NEW_LIST = ("torch.aten.", "torch.prims.", "onnx.")


def may_change(items: Value) -> bool:
    function = next(filter(is_function, items.owner.ancestors()), None) if items.owner else None
    return function is not None and any(each.current is items for each in _changing_lists(function))


@lru_cache(maxsize=1)  # a function's ops are rewritten one after another
def _changing_lists(function: Operation) -> list[Value]:
    """Those that an op changes or hands to a callee, and if there are any, those that get a second name."""
    ops = list(function.walk())
    changed = [x for op in ops for x in _changed_by(op) if _HOLDER.match(x.type.text)]
    return [*changed, *(x for op in ops if _may_alias(op) for x in op.operands)] if changed else []


def _changed_by(op: Operation) -> list[Value]:
    if op.name in _CALLS:
        return op.operands
    return op.operands[:1] if _MUTATOR.match(op.kind) else []


def _may_alias(op: Operation) -> bool:
    if op.kind.startswith(_MAKES_A_NEW_LIST):
        return bool(_MUTATOR.match(op.kind))  # it may put one list into another
    return not op.results or bool(op.regions) or any(_HOLDER.match(x.type.text) for x in op.results)
