"""The torch backend contract, and the back ends below it, through torch-mlir-opt."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.batch import judge_in_chunks
from legalize_fix.targets.compiler import Compiler
from legalize_fix.targets.probe import Probe, merged

BACK_ENDS = {
    "torch": [],
    "linalg": ["--torch-backend-to-linalg-on-tensors-backend-pipeline"],
    "tosa": ["--torch-backend-to-tosa-backend-pipeline"],
    "stablehlo": ["--torch-backend-to-stablehlo-backend-pipeline"],
}

_WORTH_SCREENING = 3  # probes; for fewer, a second process costs more than it saves


class TorchMlirTarget(Target):
    def __init__(self, name: str, compiler: Compiler, flags: Sequence[str], *, from_onnx: bool) -> None:
        super().__init__(name)
        self._compiler, self._from_onnx = compiler, from_onnx
        self._front = f"--torch-{'onnx' if from_onnx else 'function'}-to-torch-backend-pipeline"
        self._rest = [*BACK_ENDS[name], *flags]
        if from_onnx:
            opset = "() attributes {torch.onnx_meta.opset_version = 17 : si64}"
            self.control = Probe(self.control.function.replace("()", opset))

    def command(self, source: str) -> list[str]:
        output = f"{os.path.splitext(source)[0]}.{self.name}.mlir"
        return [self._compiler.shown, self._front, *self._rest, source, "-o", output]

    def version(self) -> str:
        return self._compiler.version()

    def compile(self, source: Path) -> Rejection | None:
        output = self.output_for(source)
        finished = self.run([self._compiler.path, self._front, *self._rest, str(source), "-o", str(output)])
        if finished.status or self.name != "torch" or not output.exists():
            return self.verdict(finished, source)
        return self.rejects_output(output.read_bytes())

    def cannot_read(self, rejection: Rejection) -> bool:
        return bool(re.search(r"Dialect `\w+' not found|unregistered dialect|dialect '\w+' is unk", rejection.message))

    def judge(self, probes: Sequence[Probe], *, thorough: bool) -> list[Rejection | None]:
        doubtful = self._doubtful(probes, thorough=thorough)
        command = [self._compiler.path, self._front, *self._rest]
        verdicts = dict(zip(doubtful, judge_in_chunks(self, command, doubtful)))
        return [verdicts.get(probe) for probe in probes]

    def _doubtful(self, probes: Sequence[Probe], *, thorough: bool = True) -> list[Probe]:
        """Those that do not pass a cheaper test. Loading the shape library, once a module, is most of the cost."""
        if len(probes) < _WORTH_SCREENING:
            return list(probes)
        text, owners = merged(probes)
        if not (rejection := self.compile_text(text)):
            return []
        if not (thorough or self._from_onnx):  # the library can be left out, but some ops fail for want of it
            command = [self._compiler.path, f"{self._front}=shape-dtype-refine=false", *self._rest]
            return [probe for probe, failed in zip(probes, judge_in_chunks(self, command, probes)) if failed]
        named = {probes[owners[line - 2]] for line in rejection.lines if 0 <= line - 2 < len(owners)}
        if named:
            return [*named, *self._doubtful([probe for probe in probes if probe not in named])]
        half = len(probes) // 2
        return [*self._doubtful(probes[:half]), *self._doubtful(probes[half:])]

    def rejects_output(self, output: bytes) -> Rejection | None:
        if re.search(rb'(^|[ =])(torch\.operator "|"torch\.operator"\()', output, re.MULTILINE):
            return Rejection(self.name, "the pipeline left a torch.operator in its output")
        return None
