"""Compile MLIR for IREE's CPU back end and call its functions on NumPy arrays.

Both steps happen in child processes, because the compiler and the code it generates can crash.
"""

from __future__ import annotations

import re
import shutil
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np

from legalize_fix.errors import Error
from legalize_fix.ir.arrays import Array, ArrayType, dtype_of
from legalize_fix.source.bindings import parse_module
from legalize_fix.source.document import Document, from_bytes
from legalize_fix.source.stored import Stored
from legalize_fix.source.weights import WEIGHT
from legalize_fix.support import process
from legalize_fix.support.cache import file_identity
from legalize_fix.support.caps import Cap
from legalize_fix.support.scratch import scratch_file
from legalize_fix.targets.compiler import Compiler
from legalize_fix.targets.diagnostics import brief, first_error, is_transient, lines_named
from legalize_fix.targets.iree.flags import CPU_FLAGS, spelled
from legalize_fix.targets.iree.target import IREE_COMPILE
from legalize_fix.targets.runner import TIMEOUT_SECONDS, CannotRun, Signature, Stopped

_RUNTIME = "iree._runtime_libs", "iree-run-module"
_COMPILE_FLAGS = (
    *spelled(CPU_FLAGS),
    "--iree-opt-const-eval=false",  # it costs a second compilation, and always uses the embedded linker
    "--iree-llvmcpu-debug-symbols=false",
    "--verify=false",  # MLIR's verifier after each pass takes a fifth of the time
)
_KEEP_F64 = "--iree-input-demote-f64-to-f32=false"
_SYSTEM_LINKER_FLAGS = ("--iree-llvmcpu-link-embedded=false",)  # the embedded linker has only part of libm
_RUNTIME_ELEMENTS = {"complex<f32>": "cf64", "complex<f64>": "cf128", "index": "i64"}
# The runtime's only scalars are 32 and 64 bits wide.
_RUNTIME_SCALARS = {"i1": "i32", "i32": "i32", "i64": "i64", "index": "i64", "f32": "f32", "f64": "f64"}
_RUNTIME_STATUS = re.compile(r"\b[A-Z_]{7,}; (?!while )([^;\n]+)")
_FAULT_OF_THE_PROGRAM = re.compile(
    r"FAILED_PRECONDITION|OUT_OF_RANGE|RESOURCE_EXHAUSTED|ranges overlap|shape dimension \d+ mismatch"
)
_REFUSED_ARGUMENT = re.compile(r"\binput(\d+) shape dimension")
_CANNOT_LOAD = re.compile(r"loading module|version mismatch|creating VM context|resolving module")
_BF16_RESOURCE = re.compile(r"dense_resource<([^>]+)>(?=\s*:\s*tensor<(?:\d+x)*bf16>)")
_BLOB = re.compile(r'("[^"\n]*"|[\w.$-]+)\s*:\s*("[\w.]*")')
_BEFORE_THE_DATA = len('"0x00000000')  # a blob's first four bytes are its alignment


def require_runtime() -> str:
    if (path := process.bundled(*_RUNTIME)) is None:
        raise CannotRun("IREE's runtime is missing: pip install iree-base-runtime")
    return path


def runtime_identity() -> object:
    return file_identity(process.bundled(*_RUNTIME) or "")


def run(module: str | bytes, function: str, inputs: Sequence[Array]) -> list[Array]:
    """Compile `module` and call one of its public functions once."""
    return load(module, function)(inputs)


def load(module: str | bytes, function: str) -> Function:
    """Compile `module`, with f64 kept, to call one of its public functions many times."""
    text = module.encode() if isinstance(module, str) else module
    binary = Binary(from_bytes(text, "module"), [_KEEP_F64], IREE_COMPILE.installed())
    return Function(binary, _signature(text, function))


class Binary:
    """A compiled module. It stays on disk, for it holds the weights."""

    def __init__(
        self,
        module: Document,
        flags: Sequence[str],
        compiler: Compiler,
        timeout: float = TIMEOUT_SECONDS,
        cap: Cap | None = None,
    ) -> None:
        self.path, self.timeout, self.cap = _path_for(self), timeout, cap
        with scratch_file(block for piece in _with_bf16_inline(module) for block in piece.blocks()) as source:
            command = [compiler.path, *_COMPILE_FLAGS, *flags, str(source), "-o", str(self.path)]
            done = _start(command, timeout, cap)
            if done.status and "undefined symbol" in done.stderr:
                done = _start([*command, *_SYSTEM_LINKER_FLAGS], timeout, cap)
        if done.status:
            raise CannotRun(
                f"iree-compile failed: {_complaint(done)}",
                lines_named(done.stderr, source),
                is_transient=is_transient(done.stderr),
            )


class BuiltBinary(Binary):
    """What a confirming compile has built."""

    def __init__(self, built: Stored, timeout: float) -> None:
        self.path, self.timeout, self.cap = _path_for(self), timeout, None
        with self.path.open("wb") as file:
            file.writelines(built.blocks())


def _path_for(binary: Binary) -> Path:
    folder = mkdtemp(prefix="legalize-fix-")
    weakref.finalize(binary, shutil.rmtree, folder, ignore_errors=True)
    return Path(folder, "module.vmfb")


class Function:
    """A compiled function. A scalar goes in and comes out as an array of rank 0."""

    def __init__(self, binary: Binary, signature: Signature, parameters: Sequence[str] = ()) -> None:
        self.name, self.arguments, self.results = signature.name, signature.arguments, signature.results
        self._binary, self._parameters = binary, parameters
        for each in (*self.arguments, *self.results):
            if each.is_scalar and each.element not in _RUNTIME_SCALARS:
                raise CannotRun(f"the runtime cannot pass a scalar of type {each}")

    def __call__(self, inputs: Sequence[Array]) -> list[Array]:
        if len(inputs) != len(self.arguments):
            raise CannotRun(f"@{self.name} takes {len(self.arguments)} inputs, not {len(inputs)}")
        with TemporaryDirectory(prefix="legalize-fix-") as folder:
            work = Path(folder)
            command = [
                require_runtime(),
                "--device=local-sync",
                f"--module={self._binary.path}",
                f"--function={self.name}",
                *(f"--parameters={each}" for each in self._parameters),
                *(
                    f"--input={_input(np.asarray(array), declared, work / f'input{i}.bin')}"
                    for i, (array, declared) in enumerate(zip(inputs, self.arguments))
                ),
            ]
            # A raw file has no shape, and .npy has no bf16. If a result needs both, a second run prints the shapes.
            dynamic = [result for result in self.results if None in result.shape]
            as_npy = (
                dynamic
                if all(result.dtype.kind in "biuf" and result.dtype.isbuiltin == 1 for result in dynamic)
                else []
            )
            files = [work / f"result{i}.{'npy' if each in as_npy else 'bin'}" for i, each in enumerate(self.results)]
            self._succeed([*command, *(f"--output=@{file}" for file in files)])
            static = [tuple(size or 0 for size in result.shape) for result in self.results]
            shapes = self._printed_shapes(command) if dynamic and not as_npy else static
            return list(map(_result, files, self.results, shapes))

    def _printed_shapes(self, command: list[str]) -> list[tuple[int, ...]]:
        printed = self._succeed([*command, "--output_max_element_count=0", *["--output=-"] * len(self.results)])
        shapes = re.findall(r"^((?:\d+x)*)\w+=", printed, re.MULTILINE)
        return [tuple(map(int, shape.split("x")[:-1])) for shape in shapes]

    def _succeed(self, command: list[str]) -> str:
        done = _start(command, self._binary.timeout, self._binary.cap)
        if done.status and _CANNOT_LOAD.search(done.stderr):
            raise CannotRun(f"IREE's runtime cannot load it: {_complaint(done)}")
        if done.status:
            stop = Stopped(f"iree-run-module failed: {_complaint(done)}", lines_named(done.stderr, Path("input.mlir")))
            stop.is_the_programs_fault = bool(done.signal or _FAULT_OF_THE_PROGRAM.search(done.stderr))
            stop.argument = next(map(int, _REFUSED_ARGUMENT.findall(done.stderr)), None)
            raise stop
        return done.stdout.decode(errors="replace")


def _input(array: Array, declared: ArrayType, file: Path) -> str:
    if not declared.admits(array):
        raise CannotRun(f"an input of shape {array.shape} and type {array.dtype} is not a {declared}")
    if declared.is_scalar:
        return str(array.astype(dtype_of(_RUNTIME_SCALARS[declared.element])).item())
    element = _RUNTIME_ELEMENTS.get(declared.element, re.sub(r"^[su]i", "i", declared.element))
    shaped = "x".join([*map(str, array.shape), element])
    if array.size == 0:
        return shaped
    array.tofile(file)
    return f"{shaped}=@{file}"


def _result(file: Path, declared: ArrayType, shape: tuple[int, ...]) -> Array:
    if file.suffix == ".npy":
        loaded: Array = np.load(file)
        return loaded.view(declared.dtype)
    stored = _RUNTIME_SCALARS[declared.element] if declared.is_scalar else declared.element
    values = np.fromfile(file, dtype_of(stored))
    if values.size != np.prod(shape):
        raise CannotRun(f"the runtime returned {values.size} elements for a {declared}")
    return values.astype(declared.dtype, copy=False).reshape(shape)


def _signature(text: bytes, function: str) -> Signature:
    """Read from the source, because the compiled module forgets which integers are unsigned."""
    from iree.compiler import ir

    module = parse_module("module", text)
    try:
        declared = ir.SymbolTable(module)[function].attributes["function_type"].value
        arguments = [ArrayType.parse(str(each)) for each in declared.inputs]
        results = [ArrayType.parse(str(each)) for each in declared.results]
    except KeyError:
        raise CannotRun(f"there is no function @{function}") from None
    except ValueError as error:
        raise CannotRun(str(error)) from None
    return Signature(function, arguments, results)


def _with_bf16_inline(module: Document) -> Iterator[Stored]:
    """The CPU back end rejects a bf16 `dense_resource`, but takes the same bytes as `dense`."""
    blobs = dict(_BLOB.findall(module.text.partition("dialect_resources:")[2]))
    position = 0
    for use in _BF16_RESOURCE.finditer(module.text):
        if blob := blobs.get(use[1]):
            weight = WEIGHT.fullmatch(blob)
            quoted = module.weights[int(weight[2])] if weight else Stored.of(blob.encode())
            yield from module.with_weights(module.text[position : use.start()] + 'dense<"0x')
            yield from (quoted[_BEFORE_THE_DATA:], Stored.of(b">"))
            position = use.end()
    yield from module.with_weights(module.text[position:])


def _complaint(done: process.Finished) -> str:
    if done.signal:
        return f"it crashed ({done.signal.name})"
    status = _RUNTIME_STATUS.search(done.stderr)
    words = status[1] if status else first_error(done.stderr) or brief(done.stderr)
    return words or f"exit status {done.status}"


def _start(command: list[str], timeout: float, cap: Cap | None) -> process.Finished:
    try:
        done = process.run(command, timeout, cap=cap)
    except Error as error:
        raise CannotRun(str(error), is_transient=True) from None
    if done.excess:
        raise CannotRun(f"{Path(command[0]).name} {done.excess}", is_transient=True)
    return done
