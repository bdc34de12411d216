"""Compile MLIR for IREE's CPU back end and call its functions on NumPy arrays.

Both steps happen in child processes, because the compiler and the code it generates can crash.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from legalize_fix.errors import Error
from legalize_fix.targets import process
from legalize_fix.targets.base import first_error
from legalize_fix.targets.iree import CPU_FLAGS
from legalize_fix.verify.arrays import Array, ArrayType, dtype_of

_TIMEOUT_SECONDS = 300
_RUNTIME = "iree._runtime_libs", "iree-run-module"
_COMPILE_FLAGS = (
    *CPU_FLAGS,
    "--iree-input-demote-f64-to-f32=false",
    "--iree-opt-const-eval=false",  # it costs a second compilation, and always uses the embedded linker
    "--iree-llvmcpu-debug-symbols=false",
)
_SYSTEM_LINKER_FLAGS = ("--iree-llvmcpu-link-embedded=false",)  # the embedded linker has only part of libm
_RUNTIME_ELEMENTS = {"complex<f32>": "cf64", "complex<f64>": "cf128", "index": "i64"}
# The runtime's only scalars are 32 and 64 bits wide.
_RUNTIME_SCALARS = {"i1": "i32", "i32": "i32", "i64": "i64", "index": "i64", "f32": "f32", "f64": "f64"}


class CannotRun(Exception):
    """The module could not be compiled or run here. This says nothing about its numbers."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def require_runtime() -> None:
    if not (process.bundled(*_RUNTIME) and find_spec("ml_dtypes")):
        raise CannotRun("IREE's runtime is missing: pip install iree-base-runtime ml_dtypes")


def run(module: str | bytes, function: str, inputs: Sequence[Array]) -> list[Array]:
    """Compile `module` and call one of its public functions once."""
    return load(module, function)(inputs)


def load(module: str | bytes, function: str) -> Function:
    """Compile `module`, to call one of its public functions many times."""
    text = module.encode() if isinstance(module, str) else module
    binary = _compile(_inline_bf16_resources(text))
    return Function(function, *_signature(text, function), binary)


@dataclass(frozen=True, repr=False)
class Function:
    """A compiled function. A scalar goes in and comes out as an array of rank 0."""

    name: str
    arguments: list[ArrayType]
    results: list[ArrayType]
    binary: bytes

    def __call__(self, inputs: Sequence[Array]) -> list[Array]:
        if len(inputs) != len(self.arguments):
            raise CannotRun(f"@{self.name} takes {len(self.arguments)} inputs, not {len(inputs)}")
        with TemporaryDirectory(prefix="legalize-fix-") as folder:
            work = Path(folder)
            (work / "module.vmfb").write_bytes(self.binary)
            command = [
                _tool(*_RUNTIME, "iree-base-runtime"),
                "--device=local-sync",
                f"--module={work / 'module.vmfb'}",
                f"--function={self.name}",
                *(
                    f"--input={_input(np.asarray(array), declared, work / f'input{i}.bin')}"
                    for i, (array, declared) in enumerate(zip(inputs, self.arguments))
                ),
            ]
            files = [work / f"result{i}.bin" for i in range(len(self.results))]
            _succeed([*command, *(f"--output=@{file}" for file in files)])
            return list(map(_result, files, self.results, self._result_shapes(command)))

    def _result_shapes(self, command: list[str]) -> list[tuple[int, ...]]:
        """Raw files have no shape and .npy has no bf16, so dynamic shapes take a second run that prints."""
        if not any(None in result.shape for result in self.results):
            return [tuple(size or 0 for size in result.shape) for result in self.results]
        printed = _succeed([*command, "--output_max_element_count=0", *["--output=-"] * len(self.results)])
        shapes = re.findall(r"^((?:\d+x)*)\w+=", printed, re.MULTILINE)
        return [tuple(map(int, shape.split("x")[:-1])) for shape in shapes]


def _input(array: Array, declared: ArrayType, file: Path) -> str:
    if not declared.admits(array):
        raise CannotRun(f"an input of shape {array.shape} and type {array.dtype} is not a {declared}")
    if declared.is_scalar:
        return str(array.astype(dtype_of(_RUNTIME_SCALARS[declared.element])).item())
    element = _RUNTIME_ELEMENTS.get(declared.element, re.sub(r"^[su]i", "i", declared.element))
    shaped = "x".join([*map(str, array.shape), element])
    if array.size == 0:
        return shaped
    file.write_bytes(array.tobytes())
    return f"{shaped}=@{file}"


def _result(file: Path, declared: ArrayType, shape: tuple[int, ...]) -> Array:
    stored = _RUNTIME_SCALARS[declared.element] if declared.is_scalar else declared.element
    values = np.fromfile(file, dtype_of(stored))
    if values.size != np.prod(shape):
        raise CannotRun(f"the runtime returned {values.size} elements for a {declared}")
    return values.astype(declared.dtype, copy=False).reshape(shape)


def _signature(text: bytes, function: str) -> tuple[list[ArrayType], list[ArrayType]]:
    """Read from the source, because the compiled module forgets which integers are unsigned."""
    from iree.compiler import ir

    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        try:
            module = ir.Module.parse(text)
            declared = ir.SymbolTable(module.operation)[function].attributes["function_type"].value
            arguments = [ArrayType.parse(str(each)) for each in declared.inputs]
            results = [ArrayType.parse(str(each)) for each in declared.results]
        except KeyError:
            raise CannotRun(f"there is no function @{function}") from None
        except (ValueError, ir.MLIRError) as error:
            raise CannotRun(str(error)) from None
    for each in arguments + results:
        if each.is_scalar and each.element not in _RUNTIME_SCALARS:
            raise CannotRun(f"the runtime cannot pass a scalar of type {each}")
        try:
            dtype_of(each.element)
        except ImportError:
            raise CannotRun(f"{each.element} needs ml_dtypes: pip install ml_dtypes") from None
    return arguments, results


def _inline_bf16_resources(text: bytes) -> bytes:
    """The CPU back end rejects a bf16 `dense_resource`, but takes the same bytes as `dense`."""
    resources = text.partition(b"dialect_resources:")[2]
    # A blob's first four bytes are its alignment.
    blobs = dict(re.findall(rb'("[^"\n]*"|[\w.$-]+)\s*:\s*"0x\w{8}(\w*)"', resources))

    def inline(use: re.Match[bytes]) -> bytes:
        return b'dense<"0x%b">' % blobs[use[1]] if use[1] in blobs else use[0]

    return re.sub(rb"dense_resource<([^>]+)>(?=\s*:\s*tensor<(?:\d+x)*bf16>)", inline, text)


def _compile(text: bytes) -> bytes:
    with TemporaryDirectory(prefix="legalize-fix-") as folder:
        source, binary = Path(folder, "module.mlir"), Path(folder, "module.vmfb")
        source.write_bytes(text)
        compiler = _tool("iree.compiler", "_mlir_libs/iree-compile", "iree-base-compiler")
        command = [compiler, *_COMPILE_FLAGS, str(source), "-o", str(binary)]
        status, _, errors = _start(command)
        if status != 0 and "undefined symbol" in errors:
            status, _, errors = _start([*command, *_SYSTEM_LINKER_FLAGS])
        if status != 0:
            raise _failure(command, status, errors)
        return binary.read_bytes()


def _tool(package: str, path: str, distribution: str) -> str:
    if (found := process.bundled(package, path)) is None:
        raise CannotRun(f"{Path(path).name} is missing: pip install {distribution}")
    return found


def _succeed(command: list[str]) -> str:
    status, printed, errors = _start(command)
    if status != 0:
        raise _failure(command, status, errors)
    return printed


def _failure(command: list[str], status: int, errors: str) -> CannotRun:
    words = first_error(errors) or errors.strip().partition("\n")[0]
    words = words if words and status > 0 else f"exit status {status}"
    return CannotRun(f"{Path(command[0]).name} failed: {words}")


def _start(command: list[str]) -> tuple[int, str, str]:
    """Exit status, standard output and standard error."""
    try:
        done = process.run(command, _TIMEOUT_SECONDS)
    except Error as error:
        return 1, "", str(error)
    return done.status, done.stdout.decode(errors="replace"), done.stderr
