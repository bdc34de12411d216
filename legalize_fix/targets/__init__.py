"""One small interface over iree-compile, torch-mlir-opt and a user's command."""

from __future__ import annotations

import re
from collections.abc import Sequence

from legalize_fix.errors import Error, unknown
from legalize_fix.targets.base import Target
from legalize_fix.targets.command import CommandTarget
from legalize_fix.targets.compiler import IREE, TORCH_MLIR, installed, users_own
from legalize_fix.targets.iree import IreeTarget
from legalize_fix.targets.torch_mlir import BACK_ENDS, TorchMlirTarget

DEFAULT = "gfx942"


def resolve(
    names: Sequence[str], compiler: str | None, compile_cmd: str | None, flags: Sequence[str], *, from_onnx: bool
) -> list[Target]:
    tools = {name: _tool_for(name) for name in names or ([] if compile_cmd is not None else [DEFAULT])}
    if tools and (chip := next((f for f in flags if re.match(r"--?iree-(hip|rocm)-target(=|$)", f)), None)):
        raise Error(f"name the chip with --target, not with {chip}")
    own = users_own(compiler) if compiler else None
    if own and own.tool not in tools.values():
        choices = "gfx942 or cpu" if own.tool == IREE else ", ".join(BACK_ENDS)
        raise Error(f"--compiler is a {own.tool}, which no target here uses. Add --target with one of: {choices}")

    targets: list[Target] = [] if compile_cmd is None else [CommandTarget(compile_cmd, [] if tools else flags)]
    for name, tool in tools.items():
        found = own if own and own.tool == tool else installed(tool)
        # With both compilers at work, each is spared the flags that only the other knows.
        foreign = ("--torch-" if tool == IREE else "--iree-") if len(set(tools.values())) > 1 else ()
        passed = [flag for flag in flags if not flag.startswith(foreign)]
        targets.append(
            IreeTarget(name, found, passed)
            if tool == IREE
            else TorchMlirTarget(name, found, passed, from_onnx=from_onnx)
        )
    return targets


def _tool_for(name: str) -> str:
    if name in BACK_ENDS:
        return TORCH_MLIR
    if name == "cpu" or re.fullmatch(r"gfx[0-9][\w-]*", name):
        return IREE
    known = [DEFAULT, "gfx1100", "cpu", *BACK_ENDS]
    raise unknown("target", name, known, f"The targets are {', '.join(known)} and any other gfx chip.")
