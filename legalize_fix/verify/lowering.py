"""Make a module runnable in the form that each target gives it, because a lowering can be wrong too."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from legalize_fix.targets import process
from legalize_fix.targets.base import Target
from legalize_fix.targets.compiler import TORCH_MLIR, installed
from legalize_fix.targets.scratch import scratch_file
from legalize_fix.targets.torch_mlir import TorchMlirTarget
from legalize_fix.verify import cpu


@dataclass(frozen=True)
class Form:
    function: cpu.Function
    notes: tuple[str, ...] = ()


class Runner:
    def __init__(self, targets: Sequence[Target]) -> None:
        self._targets = targets
        self._loaded: dict[tuple[bytes, str], list[Form]] = {}

    def forms(self, module: bytes, function: str = "main") -> list[Form]:
        """One for each torch-mlir target, and one as it is written for all the others."""
        if (module, function) not in self._loaded:
            self._loaded[module, function] = self._load(module, function)
        return self._loaded[module, function]

    def _load(self, module: bytes, function: str) -> list[Form]:
        lowering = [target for target in self._targets if isinstance(target, TorchMlirTarget)]
        forms, notes = [], []
        for target in lowering:
            try:
                forms.append(Form(cpu.load(_lowered(module, target), function)))
            except cpu.CannotRun as error:
                notes.append(f"run before its lowering to {target.name}, which cannot run here: {error.reason}")
        if len(forms) < len(self._targets):
            forms.append(Form(cpu.load(module, function), tuple(notes)))
        return forms


def _lowered(module: bytes, target: Target) -> bytes:
    with scratch_file([module]) as source:
        program, *arguments = target.command(str(source))
        program = installed(TORCH_MLIR).path if program == TORCH_MLIR else program
        # The generic form is the one syntax that both compilers' revisions of LLVM share.
        finished = process.run([program, "--mlir-print-op-generic", *arguments])
        if rejection := target.verdict(finished, source):
            raise cpu.CannotRun(rejection.message)
        return Path(arguments[-1]).read_bytes()
