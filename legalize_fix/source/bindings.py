"""MLIR's own parser and writers, which come with the compilers. They load only when they are needed."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from legalize_fix.errors import Error

POSITION = re.compile(r'"-":(\d+):(\d+)')


def _iree() -> tuple[Any, Any]:
    from iree.compiler import ir

    return ir, ir.Context()


def _torch_mlir() -> tuple[Any, Any]:
    from torch_mlir import ir
    from torch_mlir.dialects import torch

    torch.register_dialect(context := ir.Context())
    return ir, context


def _parsers(torch_mlir_first: bool) -> Iterator[tuple[Any, Any]]:
    """IREE's bindings know the most dialects; torch-mlir's know the newest torch ops."""
    for load in (_torch_mlir, _iree) if torch_mlir_first else (_iree, _torch_mlir):
        yield load()


def parse_module(name: str, data: bytes, *, torch_mlir_first: bool = False) -> Any:
    failures = []
    for ir, context in _parsers(torch_mlir_first):
        context.allow_unregistered_dialects = True
        try:
            return ir.Module.parse(data, context).operation
        except ir.MLIRError as error:
            first = error.error_diagnostics[0]
            position = POSITION.search(str(first.location))
            failures.append((int(position[1]) if position else 0, first.message))
    line, message = max(failures, key=lambda failure: failure[0])  # the parser that came furthest
    raise Error(f"{name}{f':{line}' if line else ''}: not valid MLIR: {message.strip()}")


@contextmanager
def as_plain_ops(module: Any) -> Iterator[None]:
    """Or the bindings search the disk for a Python class for each op and type, which takes most of a parse."""
    package = type(module).__module__.partition("._mlir_libs")[0]
    settings = import_module(f"{package}._mlir_libs._mlir").globals
    before, settings.dialect_search_modules = settings.dialect_search_modules, []
    try:
        yield
    finally:
        settings.dialect_search_modules = before or settings.dialect_search_modules


def bytecode_to_text(name: str, data: bytes, *, torch_mlir_first: bool) -> bytes:
    module = parse_module(name, data, torch_mlir_first=torch_mlir_first)
    return bytes(module.get_asm(binary=True, enable_debug_info=True))


def text_to_bytecode(name: str, data: bytes, *, torch_mlir_first: bool) -> bytes:
    """The two compilers' bytecode can differ, so it is written by the one that is to read it."""
    parse_module(name, data, torch_mlir_first=torch_mlir_first).write_bytecode(buffer := io.BytesIO())
    return buffer.getvalue()
