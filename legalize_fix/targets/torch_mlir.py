"""The torch backend contract, and the back ends below it, through torch-mlir-opt."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from legalize_fix.targets.base import Rejection
from legalize_fix.targets.batch import BatchingTarget
from legalize_fix.targets.compiler import Compiler
from legalize_fix.targets.process import run

BACK_ENDS = {
    "torch": [],
    "linalg": ["--torch-backend-to-linalg-on-tensors-backend-pipeline"],
    "tosa": ["--torch-backend-to-tosa-backend-pipeline"],
    "stablehlo": ["--torch-backend-to-stablehlo-backend-pipeline"],
}

_WORTH_SCREENING = 4  # probes; for fewer, a second process costs more than it saves


class TorchMlirTarget(BatchingTarget):
    def __init__(self, name: str, compiler: Compiler, flags: Sequence[str], *, from_onnx: bool) -> None:
        super().__init__(name)
        self._compiler = compiler
        self._front = f"--torch-{'onnx' if from_onnx else 'function'}-to-torch-backend-pipeline"
        self._rest = [*BACK_ENDS[name], *flags]
        if from_onnx:
            self.control = self.control.replace("()", "() attributes {torch.onnx_meta.opset_version = 17 : si64}")

    def command(self, source: str) -> list[str]:
        output = f"{source.removesuffix('.mlir')}.{self.name}.mlir"
        return [self._compiler.shown, self._front, *self._rest, source, "-o", output]

    def compile(self, source: Path) -> Rejection | None:
        output = source.with_name("output.mlir")
        finished = run([self._compiler.path, self._front, *self._rest, str(source), "-o", str(output)])
        if finished.status or self.name != "torch" or not output.exists():
            return self._verdict(finished, source)
        return self._rejects_output(output.read_bytes())

    def judge(self, probes: Sequence[str], *, thorough: bool) -> list[Rejection | None]:
        doubtful = list(probes)
        if not thorough and len(probes) >= _WORTH_SCREENING:
            # Refinement is nine tenths of the time, but some ops need it: only a pass counts without it.
            screened = self._batch(
                [self._compiler.path, f"{self._front}=shape-dtype-refine=false", *self._rest], probes
            )
            doubtful = [probe for probe, rejection in zip(probes, screened) if rejection]
        verdicts = dict(zip(doubtful, self._batch([self._compiler.path, self._front, *self._rest], doubtful)))
        return [verdicts.get(probe) for probe in probes]

    def _rejects_output(self, output: bytes) -> Rejection | None:
        if re.search(rb'(^|[ =])(torch\.operator "|"torch\.operator"\()', output, re.MULTILINE):
            return Rejection(self.name, "the pipeline left a torch.operator in its output")
        return None
