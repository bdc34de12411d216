"""torch-mlir's TOSA pipeline, and then Arm's validator: the IR that an NPU's compiler takes."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from legalize_fix.errors import Error
from legalize_fix.ir.facts import Stage, TorchSubset
from legalize_fix.support.cache import file_identity
from legalize_fix.support.process import Finished
from legalize_fix.support.scratch import scratch_file
from legalize_fix.targets.binary import Call
from legalize_fix.targets.probes.batches import rejected_by_line
from legalize_fix.targets.probes.probe import Probe, merged
from legalize_fix.targets.rejection import Rejection, Verdicts
from legalize_fix.targets.target import Setup
from legalize_fix.targets.torch_mlir import remarks, target
from legalize_fix.targets.torch_mlir.target import GENERIC_FORM, TorchMlirTarget
from legalize_fix.targets.torch_mlir.tosa_tools import REFERENCE_MODEL, SERIALIZER, VALIDATOR, tosa_tool

if TYPE_CHECKING:
    from legalize_fix.targets.runner import Runner

_WITH_INT64 = replace(
    target.FACTS["tosa"], stages=target.FACTS["tosa"].stages | {Stage.TOSA_1_0}, has_loops=False, may_demote_f64=True
)
FACTS = replace(
    _WITH_INT64,
    torch_subset=TorchSubset.TOSA_1_0,
    has_dynamic_sizes=False,
    has_64_bit_types=False,
    prefers_integers=True,
)

_ATTACH = "--tosa-attach-target"
_DEFAULTS = {"specification_version": "1.0", "profiles": "pro_int,pro_fp", "extensions": "bf16", "level": "8k"}
_AS_TOSA_CONSTANT = b'"arith.constant"() <{value = dense', b'"tosa.const"() <{values = dense'


class ValidTosaTarget(TorchMlirTarget):
    names = ("tosa-1.0",)
    flag_prefixes = (*TorchMlirTarget.flag_prefixes, _ATTACH)
    binary_suffix = ".tosa"

    def __init__(self, name: str, setup: Setup) -> None:
        super().__init__("tosa", replace(setup, flags=[flag for flag in setup.flags if not flag.startswith(_ATTACH)]))
        self.name, self.validator = name, tosa_tool(VALIDATOR)
        self._readers = [read for read in self._readers if read is not remarks.on_tosa]
        words = (word for flag in setup.flags if flag.startswith(_ATTACH) for word in flag.partition("=")[2].split())
        chosen = _DEFAULTS | dict(word.partition("=")[::2] for word in words)
        options = " ".join(f"{key}={value}" for key, value in chosen.items() if value)
        self._validation = [f"{_ATTACH}={options}", "--tosa-validate=strict-op-spec-alignment"]
        self.facts = _WITH_INT64 if "int64" in chosen["extensions"] else FACTS

    def runner(self) -> Runner:
        from legalize_fix.targets.torch_mlir.reference_model import ReferenceModelRunner  # it loads NumPy

        return ReferenceModelRunner(self)

    def run_command(self, binary: str, call: Call | None) -> list[str]:
        inputs = [argument.file for argument in call.arguments] if call else []
        outputs = [f"out{number}.npy" for number in range(call.result_count if call else 0)]
        command = [REFERENCE_MODEL, f"--tosa_file={binary}", "--flatbuffer_dir=.", "--output_dir=."]
        for side, prefix, files in (("ifm", "TosaInput", inputs), ("ofm", "TosaOutput", outputs)):
            names = ",".join(f"{prefix}_{number}" for number in range(len(files)))
            command += [f"--{side}_name={names}", f"--{side}_file={','.join(files)}"] * bool(files)
        return command

    def identity(self) -> list[object]:
        return [*super().identity(), file_identity(self.validator)]

    def commands(self, source: str) -> list[list[str]]:
        program, *arguments = self.command(source)
        lowered = arguments[-1]
        return [[program, GENERIC_FORM, *arguments], [VALIDATOR, *self._validation, lowered, "-o", os.devnull]]

    def compile(self, source: Path, *, keep: bool = False, is_probe: bool = False) -> Rejection | None:
        if rejection := self.verdict(self._validated(source, is_probe), source):
            return rejection
        if keep:
            self.serialize(self.lowered_from(source), self.output_for(source))
        return None

    def _validated(self, source: Path, is_probe: bool) -> Finished:
        """The lowered ops keep their locations, so that the validator's errors point into the source."""
        lowered = str(self.lowered_from(source))
        lowering = [*self.pipeline(), GENERIC_FORM, "--mlir-print-debuginfo", str(source), "-o", lowered]
        finished = self.run(lowering, source, is_probe=is_probe)
        if finished.status:
            return finished
        if is_probe:  # a constant that is returned leaves TOSA, and in the file it is not returned
            Path(lowered).write_bytes(Path(lowered).read_bytes().replace(*_AS_TOSA_CONSTANT))
        validation = [self.validator, *self._validation, "--mlir-print-op-on-diagnostic=false", lowered]
        return self.run([*validation, "-o", os.devnull], source, is_probe=is_probe)

    def serialize(self, lowered: Path, flatbuffer: Path) -> None:
        """torch-mlir leaves some `arith.constant`, which the validator takes and the serializer does not."""
        with lowered.open("rb") as lines, scratch_file(line.replace(*_AS_TOSA_CONSTANT) for line in lines) as source:
            command = [tosa_tool(SERIALIZER), "--serialize", str(source), "-o", str(flatbuffer)]
            if rejection := self.verdict(self.run(command, source, is_probe=False), source):
                raise Error(f"{SERIALIZER} cannot write the flatbuffer: {rejection.message}")

    def verdicts(self, probes: Sequence[Probe], *, thorough: bool) -> Verdicts:
        lowered = super().verdicts(probes, thorough=thorough)
        return lowered | self._invalid([probe for probe in probes if not lowered[probe]])

    def _invalid(self, probes: Sequence[Probe]) -> Verdicts:
        """Validate them all in one module, since the validator goes on after an error."""
        if not probes:
            return {}
        text, owners = merged(probes)
        with scratch_file([text.encode()]) as path:
            finished = self._validated(path, is_probe=True)
        rejection = self.verdict(finished, path)
        if rejection is None or len(probes) == 1:
            return dict.fromkeys(probes, rejection and replace(rejection, lines=()))
        named = rejected_by_line(rejection, finished, path, owners)
        if named:
            return named | self._invalid([probe for probe in probes if probe not in named])
        return self._invalid(probes[: len(probes) // 2]) | self._invalid(probes[len(probes) // 2 :])
