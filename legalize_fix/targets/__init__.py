"""One small interface over iree-compile, torch-mlir-opt and a user's command."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from legalize_fix.errors import Error, UsageError, unknown
from legalize_fix.source.parts import has_code, line_that_splits_badly, sections
from legalize_fix.source.syntax import mentions
from legalize_fix.source.weights import ELIDED
from legalize_fix.support.cache import file_identity
from legalize_fix.targets.base import Target
from legalize_fix.targets.caps import ProbeCaps
from legalize_fix.targets.command import CommandTarget
from legalize_fix.targets.compiler import IREE, TORCH_MLIR, installed, users_own
from legalize_fix.targets.in_parts import InParts
from legalize_fix.targets.iree import ZERO_FILL, IreeTarget
from legalize_fix.targets.torch_mlir import BACK_ENDS, TorchMlirTarget
from legalize_fix.targets.valid_tosa import ATTACH, VALID_TOSA, ValidTosaTarget

DEFAULT = "gfx942"
SPLIT = "--split-input-file"

# An AMD chip, product or architecture. Which ones there are is the compiler's to say.
_GPU = re.compile(r"gfx[0-9][\w-]*|mi\d{2,3}[a-z]?|rx\d{4}[a-z]*|[rvw]\d{3,4}|[cr]dna\d[\d.]*")
_AROUND_A_PATH = re.compile(r"""[\s=,;:@(){}\[\]<>"']""")
_MOST_WORDS_IN_A_PATH = 12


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
        self.is_torch_mlir = TORCH_MLIR in self._tools.values()  # one such target decides whose bytecode is written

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
        """With `SPLIT`, they only tell the command that compiles each part of the text."""
        if SPLIT not in more_flags:
            return self._targets(text, more_flags)
        stray = line_that_splits_badly(text)
        if stray and self.splits_input:
            raise Error(f"line {stray}: {SPLIT} would cut the file inside this line. Take the space out of its `// -`")
        parts = {n: self._targets(part, ()) for n, part in enumerate(sections(text)) if has_code(part)}
        splits_well = not stray and len(parts) == len(sections(text))
        commands = []
        for index, (whole, split) in enumerate(zip(self._targets(text, ()), self._targets(text, more_flags))):
            own = {number: targets[index] for number, targets in parts.items()}
            is_uniform = all(each.command("") == whole.command("") for each in own.values())
            can_split = splits_well and is_uniform if whole.is_stock else self.splits_input
            commands.append(split if can_split else InParts(whole, own))
        return tuple(commands)

    def _targets(self, text: str, more_flags: Sequence[str]) -> tuple[Target, ...]:
        targets = [self._stock(name, tool, text, more_flags) for name, tool in self._tools.items()]
        is_cached = self._identities and not mentions(text, "hal.executable.object")  # that names a file to link
        for target, tool in zip(targets, self._tools.values()) if is_cached else ():
            target.identity = [self._identities[tool], target.name, target.commands("")]
            if isinstance(target, ValidTosaTarget):
                target.identity.append(file_identity(target.validator))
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
        from_onnx = tool == TORCH_MLIR and mentions(text, "torch.onnx_meta.")
        if name == VALID_TOSA:
            return ValidTosaTarget(self._compilers[tool], flags, from_onnx=from_onnx)
        if VALID_TOSA in self._tools:
            flags = [flag for flag in flags if not flag.startswith(ATTACH)]
        if tool == TORCH_MLIR:
            return TorchMlirTarget(name, self._compilers[tool], flags, from_onnx=from_onnx)
        zero_fill = [ZERO_FILL] if mentions(text, ELIDED) and ZERO_FILL not in flags else []
        return IreeTarget(name, self._compilers[tool], [*flags, *zero_fill])


def _names_a_file(flag: str) -> bool:
    """Such as a plugin, a tuning spec or a folder for dumps. The compiler may read or write anything from there."""
    # It may stand anywhere in a pass pipeline, and may itself hold spaces or brackets.
    cuts = [-1, *(match.start() for match in _AROUND_A_PATH.finditer(flag)), len(flag)]
    spans = ((start + 1, end) for n, start in enumerate(cuts) for end in cuts[n + 1 : n + 1 + _MOST_WORDS_IN_A_PATH])
    return any(os.path.exists(flag[start:end]) for start, end in spans)


def _tool_for(name: str) -> str:
    if name in (*BACK_ENDS, VALID_TOSA):
        return TORCH_MLIR
    if name == "cpu" or _GPU.fullmatch(name):
        return IREE
    known = [DEFAULT, "gfx1100", "mi300x", "cpu", *BACK_ENDS, VALID_TOSA]
    raise unknown("target", name, known, f"The targets are {', '.join(known)} and any other AMD chip or product.")
