"""Samples whose expected value is only one of the right answers, or is not right.

Each module here may have `ATEN`, which maps an op to a function of its arguments that picks such calls, and
`ONNX`, which maps a node test's name to the reason. Every entry says why.
"""

import pkgutil
from importlib import import_module

_MODULES = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
ATEN = {op: picks for module in _MODULES for op, picks in getattr(module, "ATEN", {}).items()}
ONNX = {test: reason for module in _MODULES for test, reason in getattr(module, "ONNX", {}).items()}


def is_disputed(op, args):
    return op.kind in ATEN and bool(ATEN[op.kind](*args))
