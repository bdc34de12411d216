"""Make a module runnable as each target has it: lowered by torch-mlir, or under iree-compile's flags."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from legalize_fix.source.document import Document, from_bytes
from legalize_fix.source.stored import Stored
from legalize_fix.targets import process
from legalize_fix.targets.base import Target
from legalize_fix.targets.compiler import TORCH_MLIR, installed
from legalize_fix.targets.scratch import scratch_file
from legalize_fix.targets.torch_mlir import TorchMlirTarget
from legalize_fix.targets.valid_tosa import ValidTosaTarget
from legalize_fix.verify import cpu
from legalize_fix.verify.arrays import Array, converted
from legalize_fix.verify.flags import AS_DECLARED, Flags, Precision
from legalize_fix.verify.reference_model import ReferenceModel


@dataclass(frozen=True)
class Program:
    """What is to be run."""

    signature: cpu.Signature
    module: Callable[[Precision], Document]  # raises `CannotRun` for a precision in which it cannot be called
    parameters: Sequence[str] = ()
    timeout: float = cpu.TIMEOUT_SECONDS


@dataclass(frozen=True)
class Form:
    function: cpu.Function | ReferenceModel
    flags: Flags
    result_types: Sequence[np.dtype[Any]]  # of each: the narrower of its declared type and that which it is computed in
    notes: tuple[str, ...] = ()

    def __call__(self, inputs: Sequence[Array]) -> list[Array]:
        passed = [converted(array, type.dtype) for array, type in zip(inputs, self.function.arguments)]
        return list(map(converted, self.function(passed), self.result_types))


class Runner:
    def __init__(self, targets: Sequence[Target]) -> None:
        self._lowering = [target for target in targets if isinstance(target, TorchMlirTarget)]
        self._flags = list(dict.fromkeys(Flags.of(target) for target in targets if target not in self._lowering))
        #: Inputs must survive each of the targets' demotions.
        self.precision = Precision.common_to([flags.precision for flags in self._flags])
        self.timeout = max(target.timeout for target in targets)

    def forms(self, program: Program) -> list[Form]:
        """One for each torch-mlir target, and one as it is written for each set of flags among the others."""
        forms, notes = [], []
        for target in self._lowering:
            try:
                forms.append(_lowered_form(program, target))
            except cpu.CannotRun as error:
                notes.append(f"run before its lowering to {target.name}, which cannot run here: {error.reason}")
        for flags in self._flags or [Flags()] * bool(notes):
            form = _under_most_of(flags, program)
            forms.append(replace(form, notes=(*notes, *form.notes)))
        return forms


def _lowered_form(program: Program, target: Target) -> Form:
    module = program.module(AS_DECLARED)
    if not isinstance(target, ValidTosaTarget):
        return _form(program, _lowered(module, target), Flags())
    model = ReferenceModel(module, program.signature, target, program.timeout)
    return Form(model, Flags(), [type.dtype for type in program.signature.results], ("run in Arm's reference model",))


def _under_most_of(flags: Flags, program: Program) -> Form:
    """A flag that suits the user's compiler or GPU may not suit this one, and then the report says so."""
    first_failure = None
    for fewer in _with_fewer(flags, program):
        try:
            form = _form(program, program.module(fewer.precision), fewer)
        except cpu.CannotRun as error:
            first_failure = first_failure or error
            continue
        if first_failure is None:
            return form
        left_out = [word.removesuffix("=true") for word in flags.words if word not in fewer.words]
        return replace(form, notes=(f"run without {' '.join(left_out)}: {first_failure.reason}",))
    assert first_failure
    raise first_failure


def _with_fewer(flags: Flags, program: Program) -> Iterator[Flags]:
    yield flags
    if flags.others:
        yield Flags(flags.precision)
    types = (*program.signature.arguments, *program.signature.results)
    if any(flags.precision.passed(type) != type for type in types):
        yield Flags()


def _form(program: Program, module: Document, flags: Flags) -> Form:
    declared = program.signature
    arguments = [flags.precision.passed(type) for type in declared.arguments]
    results = [flags.precision.passed(type) for type in declared.results]
    binary = cpu.Binary(module, flags.words, program.timeout)
    function = cpu.Function(binary, cpu.Signature(declared.name, arguments, results), program.parameters)
    return Form(function, flags, [flags.precision.held(type.dtype) for type in declared.results])


def _lowered(module: Document, target: Target) -> Document:
    with scratch_file(module.chunks()) as source:
        program, *arguments = target.command(str(source))
        program = installed(TORCH_MLIR).path if program == TORCH_MLIR else program
        # The generic form is the one syntax that both compilers' revisions of LLVM share.
        finished = process.run([program, "--mlir-print-op-generic", *arguments], target.timeout)
        if rejection := target.verdict(finished, source):
            raise cpu.CannotRun(rejection.message)
        return from_bytes(Stored.at(Path(arguments[-1]), borrow=True), module.name)
