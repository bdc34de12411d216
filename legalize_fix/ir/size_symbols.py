"""Read what `torch.symbolic_int` and `torch.bind_symbolic_shape` say of a function's dynamic sizes."""

from __future__ import annotations

import math
import re

from legalize_fix.ir.graph import Inferred, Operation, Range

BINDING, SYMBOL = "torch.bind_symbolic_shape", "torch.symbolic_int"

_SYMBOL_NUMBER = re.compile(r"\bs(\d+)\b")


def read_size_symbols(root: Operation) -> None:
    """Each bound value gets names for its dynamic sizes, and their ranges."""
    for binding in (op for op in root.walk() if op.name == BINDING):
        value, *symbols = binding.operands
        formulas = binding.attributes.get("shape_expressions", "").partition("-> (")[2].removesuffix(")>").split(", ")
        owners = [each.owner for each in symbols if each.owner and each.owner.name == SYMBOL]
        if value.type.shape and len(formulas) == len(value.type.shape) and len(owners) == len(symbols):
            shape = (_name(each, owners) if size is None else size for size, each in zip(value.type.shape, formulas))
            value.inferred = Inferred(tuple(shape), ranges=tuple(_range(each, owners) for each in formulas))


def _name(formula: str, symbols: list[Operation]) -> str:
    """The map's own `s0` stands for its first symbol."""
    return _SYMBOL_NUMBER.sub(lambda match: symbols[int(match[1])].attribute("symbol_name"), formula)


def _range(formula: str, symbols: list[Operation]) -> Range:
    used = [symbols[int(number)] for number in _SYMBOL_NUMBER.findall(formula)]
    if _SYMBOL_NUMBER.fullmatch(formula):
        return max(used[0].attribute("min_val"), 0), used[0].attribute("max_val")
    only_grows = used and re.fullmatch(r"[s\d\s*+()]+", formula)
    return max(min(each.attribute("min_val") for each in used), 0) if only_grows else 0, math.inf
