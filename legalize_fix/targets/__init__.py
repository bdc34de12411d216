"""One small interface over iree-compile, torch-mlir-opt and a user's command."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from legalize_fix.errors import UsageError, unknown
from legalize_fix.source.weights import ELIDED
from legalize_fix.targets.base import Target
from legalize_fix.targets.caps import ProbeCaps
from legalize_fix.targets.command import CommandTarget
from legalize_fix.targets.compiler import IREE, TORCH_MLIR, installed, users_own
from legalize_fix.targets.iree import ZERO_FILL, IreeTarget
from legalize_fix.targets.torch_mlir import BACK_ENDS, TorchMlirTarget

DEFAULT = "gfx942"
SPLIT = "--split-input-file"


class Toolchain:
    """The compilers that a run asked for. What they are told also depends on the file."""

    def __init__(
        self,
        names: Sequence[str],
        compiler: str,
        compile_cmd: str | None,
        flags: Sequence[str],
        timeout: float | None,
        is_cached: bool,
        probe_memory: float | None = None,
        probe_timeout: float | None = None,
    ) -> None:
        self._tools = {name: _tool_for(name) for name in names or ([] if compile_cmd is not None else [DEFAULT])}
        self._compile_cmd, self._timeout = compile_cmd, timeout
        self._caps = ProbeCaps(probe_memory, probe_timeout)
        self._flags = [flag for flag in flags if flag not in (SPLIT, SPLIT[1:])]
        self.splits_input = len(self._flags) < len(flags) or SPLIT[1:] in (compile_cmd or "")
        self.is_torch_mlir = set(self._tools.values()) == {TORCH_MLIR}

        for name, value in (("timeout", timeout), ("probe_memory", probe_memory), ("probe_timeout", probe_timeout)):
            if value is not None and not value > 0:
                raise UsageError(f"{name} must be more than 0, not {value}")
        if self._tools and (chip := next((f for f in flags if re.match(r"--?iree-(hip|rocm)-target(=|$)", f)), None)):
            raise UsageError(f"name the chip with --target, not with {chip}")
        own = users_own(compiler) if compiler else None
        if own and own.tool not in self._tools.values():
            choices = "gfx942, cpu" if own.tool == IREE else ", ".join(BACK_ENDS)
            raise UsageError(f"--compiler names {own.tool}, which no target here uses. Add a --target: {choices}")
        self._compilers = {tool: own if own and own.tool == tool else installed(tool) for tool in self._tools.values()}
        is_cached &= not any(map(_names_a_file, self._flags))
        self._identities = {tool: compiler.identity() for tool, compiler in self._compilers.items() if is_cached}

    def targets(self, text: str, *more_flags: str) -> tuple[Target, ...]:
        targets = [self._stock(name, tool, text, more_flags) for name, tool in self._tools.items()]
        for target, tool in zip(targets, self._tools.values()) if self._identities else ():
            target.identity = [self._identities[tool], target.name, target.command("")]
        if self._compile_cmd is not None:  # it has no identity: nobody knows what it reads
            targets.append(CommandTarget(self._compile_cmd, [] if self._tools else self._flags))
        for target in targets:
            target.timeout = self._timeout or target.timeout
            target.caps = self._caps
        return tuple(targets)

    def _stock(self, name: str, tool: str, text: str, more_flags: Sequence[str]) -> Target:
        # With both compilers at work, each is spared the flags that only the other knows.
        foreign = ("--torch-" if tool == IREE else "--iree-") if len(self._compilers) > 1 else ()
        flags = [flag for flag in (*self._flags, *more_flags) if not flag.startswith(foreign)]
        if tool == TORCH_MLIR:
            return TorchMlirTarget(name, self._compilers[tool], flags, from_onnx="torch.onnx_meta" in text)
        zero_fill = [ZERO_FILL] if ELIDED in text and ZERO_FILL not in flags else []
        return IreeTarget(name, self._compilers[tool], [*flags, *zero_fill])


def _names_a_file(flag: str) -> bool:
    """Such as a plugin, a tuning spec or a folder for dumps. The compiler may read or write anything from there."""
    return any(map(os.path.exists, re.split("[=,@]", flag) + flag.split("=", 1)))


def _tool_for(name: str) -> str:
    if name in BACK_ENDS:
        return TORCH_MLIR
    if name == "cpu" or re.fullmatch(r"gfx[0-9][\w-]*", name):
        return IREE
    known = [DEFAULT, "gfx1100", "cpu", *BACK_ENDS]
    raise unknown("target", name, known, f"The targets are {', '.join(known)} and any other gfx chip.")
