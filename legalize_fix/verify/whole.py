"""Run the whole output on the user's inputs, and compare it with the outputs that their framework gave."""

from __future__ import annotations

import re
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from legalize_fix.errors import Error
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_function
from legalize_fix.result import Check
from legalize_fix.source.document import Document
from legalize_fix.source.parse import parse
from legalize_fix.verify.arrays import Array, ArrayType, converted, is_float
from legalize_fix.verify.compare import distance, errors_of, tolerance_of
from legalize_fix.verify.cpu import CannotRun, require_runtime
from legalize_fix.verify.describe import describe
from legalize_fix.verify.inputs import array_type
from legalize_fix.verify.lowering import Runner

_NAMING = "name its arrays in0, in1, ... and out0, out1, ..., as in numpy.savez(path, in0=x, out0=y)"
# Many ops' errors add up, and the framework's own outputs have as many. These are the factors on one op's tolerance.
_FOR_NARROW_TYPES, _FOR_WIDE_TYPES = 2, 10


@dataclass(frozen=True)
class Data:
    name: str
    inputs: list[Array]
    outputs: list[Array]

    @staticmethod
    def read(path: Path) -> Data:
        try:
            with path.open("rb") as file, np.lib.npyio.NpzFile(file) as archive:
                arrays = {name: np.asarray(archive[name]) for name in archive.files}
        except OSError as error:
            raise Error(f"cannot read {path}: {error.strerror}") from error
        except (ValueError, zipfile.BadZipFile) as error:
            raise Error(f"{path} is not an .npz file of numbers: {error}") from error
        inputs, outputs = _numbered(arrays, "in", path), _numbered(arrays, "out", path)
        if not outputs:
            raise Error(f"{path} has no outputs to compare with: {_NAMING}")
        return Data(str(path), inputs, outputs)


def _numbered(arrays: dict[str, Array], stem: str, path: Path) -> list[Array]:
    matches = (re.fullmatch(rf"{stem}(?:put)?_?(\d+)", name) for name in arrays)
    found = {int(match[1]): arrays[match[0]] for match in matches if match}
    for number in range(len(found)):
        if number not in found:
            raise Error(f"{path} has no {stem}{number}: {_NAMING}")
        if found[number].dtype.kind not in "biufc":
            raise Error(f"{stem}{number} in {path} does not hold numbers. Save bf16 and f8 as float32")
    return [found[number] for number in range(len(found))]


def check_function(output: Document, data: Data, runner: Runner) -> Check:
    function = _entry(parse(output).root)
    name = function.attribute("sym_name")
    try:
        require_runtime()
        check = _compare(function, output, data, runner)
    except CannotRun as error:
        check = Check("not verified", notes=(error.reason,))
    return replace(check, subject="function", line=function.line, op=f"@{name}")


def _entry(root: Operation) -> Operation:
    functions = [op for op in root.walk() if is_function(op) and op.blocks and "sym_name" in op.attributes]
    public = [op for op in functions if op.attribute("sym_visibility") in (None, "public")]
    entries = [op for op in public if op.attribute("sym_name") == "main"] or public
    if len(entries) != 1:
        raise Error(f"--verify-with runs @main or the only public function, and this file has {len(public)} others")
    return entries[0]


def _compare(function: Operation, output: Document, data: Data, runner: Runner) -> Check:
    arguments = [array_type(value) for value in function.blocks[0].arguments]
    results = [array_type(value) for value in function.blocks[-1].ops[-1].operands]
    _require_fit(data.inputs, arguments, "in", data.name)
    _require_fit(data.outputs, results, "out", data.name)
    inputs = [converted(array, type.dtype) for array, type in zip(data.inputs, arguments)]
    tolerance = _tolerance(function)

    forms = runner.forms(b"".join(output.chunks()), function.attribute("sym_name"))
    compared = []
    for form in forms:
        for position, (got, want) in enumerate(zip(form.function(inputs), data.outputs)):
            if got.shape != want.shape:
                raise Error(f"out{position} in {data.name} has shape {want.shape}, and the result {got.shape}")
            got = converted(got, results[position].dtype)
            compared.append((distance(errors_of(got, want), tolerance * is_float(got.dtype)), position, got))
    worst, position, got = max(compared, key=lambda entry: (entry[0].excess, entry[0].tolerance))
    notes = tuple(note for form in forms for note in form.notes)
    check = Check("verified", reference=data.name, error=worst.error, tolerance=worst.tolerance, notes=notes)
    if worst.excess <= 1:
        return check
    named = {f"in{number}": array for number, array in enumerate(inputs[:3])}
    mismatch = describe(position, worst.index, got, data.outputs[position], named, data.name)
    return replace(check, status="mismatch", mismatch=mismatch)


def _require_fit(arrays: list[Array], types: list[ArrayType], stem: str, name: str) -> None:
    if len(arrays) != len(types):
        raise Error(f"the function has {len(types)} {stem}puts, and {name} has {len(arrays)}: {_NAMING}")
    for number, (array, type) in enumerate(zip(arrays, types)):
        loses_values = not is_float(type.dtype) and not np.array_equal(converted(array, type.dtype), array)
        if loses_values or not type.admits_shape(array.shape):
            raise Error(f"{stem}{number} in {name} is {array.dtype} of shape {array.shape}, which is not a {type}")


def _tolerance(function: Operation) -> float:
    """That of the narrowest float of 16 bits or more that the function computes in."""
    values = [*function.blocks[0].arguments, *(value for op in function.walk() for value in op.results)]
    floats = {value.type.dtype.real for value in values if value.type.dtype and value.type.dtype.real.is_float}
    tolerances = (
        tolerance_of(ArrayType((), dtype.name).dtype) * (_FOR_NARROW_TYPES if dtype.bits < 32 else _FOR_WIDE_TYPES)
        for dtype in floats
        if dtype.bits >= 16
    )
    return max(tolerances, default=0.0)
