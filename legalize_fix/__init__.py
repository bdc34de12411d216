"""Rewrite the MLIR ops that a compiler fails to legalize, and confirm with that compiler."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from legalize_fix.api import fix
    from legalize_fix.errors import Error
    from legalize_fix.result import Cause, Check, Findings, Fix, Result, Unfixed

__version__ = "0.1.0"
__all__ = ["Cause", "Check", "Error", "Findings", "Fix", "Result", "Unfixed", "fix"]

_HOMES = {**dict.fromkeys(__all__, "result"), "fix": "api", "Error": "errors"}


def __getattr__(name: str) -> Any:
    """Loaded on first use, so that `--help` and `--version` wait for nothing."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
