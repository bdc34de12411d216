"""The torch backend contract, and the back ends below it, through torch-mlir-opt."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from legalize_fix.ir.backend import Backend
from legalize_fix.targets.base import Rejection, Target, Verdicts, with_opset
from legalize_fix.targets.batch import WORTH_SCREENING, suspects, verdicts_in_chunks
from legalize_fix.targets.compiler import Compiler
from legalize_fix.targets.probe import Probe, merged

BACK_ENDS = {
    "torch": [],
    "linalg": ["--torch-backend-to-linalg-on-tensors-backend-pipeline"],
    "tosa": ["--torch-backend-to-tosa-backend-pipeline"],
    "stablehlo": ["--torch-backend-to-stablehlo-backend-pipeline"],
}

_OPERATOR = re.compile(rb'^[^"\n]*(torch\.operator "|"torch\.operator"\()', re.MULTILINE)


class TorchMlirTarget(Target):
    def __init__(self, name: str, compiler: Compiler, flags: Sequence[str], *, from_onnx: bool) -> None:
        super().__init__(name)
        self._compiler, self._from_onnx = compiler, from_onnx
        self._front = f"--torch-{'onnx' if from_onnx else 'function'}-to-torch-backend-pipeline"
        self._rest = [*BACK_ENDS[name], *flags]
        self.backend = Backend(may_be_tosa=name in ("tosa", "torch"))
        if from_onnx:
            self.control = with_opset(self.control)

    def command(self, source: str) -> list[str]:
        output = f"{os.path.splitext(source)[0]}.{self.name}.mlir"
        return [self._compiler.shown, self._front, *self._rest, source, "-o", output]

    def version(self) -> str:
        return self._compiler.version()

    def compile(self, source: Path, *, keep: bool = False, is_probe: bool = False) -> Rejection | None:
        output = self.output_for(source) if keep or self.name == "torch" else Path(os.devnull)
        command = [self._compiler.path, self._front, *self._rest, str(source), "-o", str(output)]
        finished = self.run(command, source, is_probe=is_probe)
        if finished.status or self.name != "torch" or not output.exists():
            return self.verdict(finished, source)
        with output.open("rb") as file:  # in pieces, for it holds the weights
            return next(filter(None, map(self.rejects_output, iter(lambda: file.readline(1 << 20), b""))), None)

    def cannot_read(self, rejection: Rejection) -> bool:
        return bool(re.search(r"Dialect `\w+' not found|unregistered dialect|dialect '\w+' is unk", rejection.message))

    def verdicts(self, probes: Sequence[Probe], *, thorough: bool) -> Verdicts:
        if thorough or self._from_onnx or len(probes) < WORTH_SCREENING:
            doubtful = suspects(probes, self.compile_text)
        elif self.compile_text(merged(probes)[0]):
            # The shape library can be left out here, but then some ops fail, or grow without end, for want of it.
            # So this only picks the probes that the real pipeline is asked about.
            unrefined = [self._compiler.path, f"{self._front}=shape-dtype-refine=false", *self._rest]
            doubtful = list(filter(verdicts_in_chunks(self, unrefined, probes, slow=False).get, probes))
        else:
            doubtful = []
        command = [self._compiler.path, self._front, *self._rest]
        return dict.fromkeys(probes) | verdicts_in_chunks(self, command, doubtful, slow=True)

    def rejects_output(self, output: bytes) -> Rejection | None:
        if b"torch.operator" in output and _OPERATOR.search(output):
            return Rejection(self.name, "the pipeline left a torch.operator in its output")
        return None
