"""Run valid TOSA in Arm's reference model, as the flatbuffer that an NPU's compiler would get."""

from __future__ import annotations

import json
import re
import shutil
import weakref
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np

from legalize_fix.errors import Error
from legalize_fix.ir.arrays import Array, ArrayType
from legalize_fix.ir.precision import AS_DECLARED
from legalize_fix.support import process
from legalize_fix.support.scratch import scratch_file
from legalize_fix.targets.diagnostics import brief
from legalize_fix.targets.runner import CannotRun, Executable, Program, Runner, Stopped
from legalize_fix.targets.torch_mlir.tosa_tools import REFERENCE_MODEL, tosa_tool
from legalize_fix.targets.torch_mlir.valid_tosa import ValidTosaTarget

_RETURN = re.compile(rb'^\s*"func\.return"\(([^)]*)\)', re.MULTILINE)
_PLACE_IN_ITS_SOURCE = re.compile(r"^.* AT /\S+ \S+\s*(.*\n(?=Op))?", re.MULTILINE)


class ReferenceModelRunner(Runner):
    def __init__(self, target: ValidTosaTarget) -> None:
        self._target, self.description = target, f"its lowering to {target.name}"

    def identity(self) -> object:
        return self._target.identity()

    def load(self, program: Program) -> Executable:
        notes = ("run in Arm's reference model",)
        return Executable(_Flatbuffer(program, self._target), program.signature, notes=notes)


class _Flatbuffer:
    def __init__(self, program: Program, target: ValidTosaTarget) -> None:
        self._results, self._timeout = program.signature.results, program.timeout
        if any(None in each.shape for each in (*program.signature.arguments, *self._results)):
            raise CannotRun("Arm's reference model takes only static shapes")
        folder = Path(mkdtemp(prefix="legalize-fix-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self._flatbuffer = folder / "graph.tosa"
        with scratch_file(program.module(AS_DECLARED).chunks()) as source:
            try:
                if rejection := target.compile(source, keep=True, is_probe=program.cap is not None):
                    raise CannotRun(rejection.message, rejection.lines, is_transient=rejection.is_transient)
            except Error as error:
                raise CannotRun(str(error)) from None
            shutil.move(target.output_for(source), self._flatbuffer)
            self._output_names = _output_names(_RETURN.findall(target.lowered_from(source).read_bytes())[-1].decode())

    def __call__(self, inputs: Sequence[Array]) -> list[Array]:
        with TemporaryDirectory(prefix="legalize-fix-") as folder:
            given = {f"TosaInput_{number}": array for number, array in enumerate(inputs)}
            for name, array in given.items():
                np.save(Path(folder, name), _as_stored(np.asarray(array, order="C")))
            if any(name not in given for name in self._output_names):
                self._run(folder, list(given), self._output_names)
            return [_loaded(Path(folder, f"{name}.npy"), type) for name, type in zip(self._output_names, self._results)]

    def _run(self, folder: str, inputs: list[str], outputs: list[str]) -> None:
        """The names go in a test descriptor, since the flags for them do not allow a graph with no input."""
        test: dict[str, object] = {"tosa_file": str(self._flatbuffer)}
        for side, names in (("ifm", inputs), ("ofm", outputs)):
            test |= {f"{side}_name": names, f"{side}_file": [f"{name}.npy" for name in names]}
        (descriptor := Path(folder, "desc.json")).write_text(json.dumps(test))
        command = [tosa_tool(REFERENCE_MODEL), f"--test_desc={descriptor}", "--tosa_level=NONE"]
        command += [f"--tosa_file={self._flatbuffer}", f"--flatbuffer_dir={folder}", f"--output_dir={folder}"]
        finished = process.run(command, self._timeout)
        printed = finished.stderr or finished.stdout.decode(errors="replace")
        said = brief(_PLACE_IN_ITS_SOURCE.sub("", printed))
        if finished.status:
            stop = Stopped(f"Arm's reference model failed: {said}")
            stop.is_the_programs_fault = "REQUIRE" in printed
            raise stop
        if not all(Path(folder, f"{name}.npy").exists() for name in outputs):
            raise CannotRun(f"Arm's reference model wrote no result: {said}")


def _output_names(returned: str) -> list[str]:
    """The serializer numbers the results in their order. An argument that is returned keeps its own name."""
    values = returned.split(", ")
    computed = list(dict.fromkeys(value for value in values if not value.startswith("%arg")))
    return [f"TosaOutput_{computed.index(each)}" if each in computed else f"TosaInput_{each[4:]}" for each in values]


def _as_stored(array: Array) -> Array:
    """TOSA's integers have no sign."""
    return array.view(f"i{array.itemsize}") if array.dtype.kind == "u" else array


def _loaded(path: Path, type: ArrayType) -> Array:
    array: Array = np.load(path)
    same_bits = array.itemsize == type.dtype.itemsize
    return (array.view(type.dtype) if same_bits else array.astype(type.dtype)).reshape(
        [*map(int, filter(None, type.shape))]
    )
