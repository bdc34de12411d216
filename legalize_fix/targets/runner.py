"""The one interface through which a target's lowering is run on this machine."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from legalize_fix.ir.arrays import Array, ArrayType, converted
from legalize_fix.ir.precision import AS_DECLARED, Precision
from legalize_fix.source.document import Document
from legalize_fix.source.stored import Stored
from legalize_fix.support.caps import Cap

TIMEOUT_SECONDS = 300


class CannotRun(Exception):
    """The module could not be compiled or run here. This says nothing about its numbers."""

    def __init__(self, reason: str, lines: Sequence[int] = (), *, is_transient: bool = False) -> None:
        """`lines` are those of the module that an error names. A transient failure may be the machine's fault."""
        super().__init__(reason)
        self.reason, self.lines, self.is_transient = reason, lines, is_transient


class Stopped(CannotRun):
    """The function was called, and gave no result."""

    #: Whether it failed an assertion, left its buffers or crashed, as it would on any device.
    is_the_programs_fault = True
    #: The position of the argument whose shape it refused, if that was the cause.
    argument: int | None = None


@dataclass(frozen=True)
class Signature:
    name: str
    arguments: Sequence[ArrayType]
    results: Sequence[ArrayType]


@dataclass(frozen=True)
class Program:
    """A function that is to be run."""

    signature: Signature
    module: Callable[[Precision], Document]  # raises `CannotRun` for a precision in which it cannot be called
    parameters: Sequence[str] = ()  # the files of weights that it only names
    timeout: float = TIMEOUT_SECONDS
    cap: Cap | None = None


@dataclass(frozen=True)
class Executable:
    """A compiled function. It takes arrays of the declared types, and gives each result as the target holds it."""

    call: Callable[[Sequence[Array]], list[Array]]
    signature: Signature  # as it was declared
    precision: Precision = AS_DECLARED
    notes: tuple[str, ...] = ()  # how what runs differs from the target's own output

    @property
    def result_types(self) -> list[np.dtype[Any]]:
        return [self.precision.held(type.dtype) for type in self.signature.results]

    def __call__(self, inputs: Sequence[Array]) -> list[Array]:
        types = (self.precision.passed(type).dtype for type in self.signature.arguments)
        return list(map(converted, self.call(list(map(converted, inputs, types))), self.result_types))


class Runner(ABC):
    #: What is run, as the report names it: "its lowering to tosa".
    description: str
    #: The types that the target computes in others.
    precision: Precision = AS_DECLARED
    #: Whether the CPU stands in for another device, so that a fault of the CPU's own code generator does not count.
    stands_in: bool = False
    #: Whether it can run the very binary that the confirming compile builds.
    runs_what_is_built: bool = False

    @abstractmethod
    def identity(self) -> object:
        """Return all that decides the results, besides the IR and the inputs. Equal runners are run only once."""

    def why_unusable(self) -> str | None:
        """Return why nothing at all can be run, as when a user's compiler and our runtime do not match."""
        return None

    @abstractmethod
    def load(self, program: Program) -> Executable:
        """Lower and compile a program as the target does. Raises `CannotRun`."""

    def load_built(self, built: Stored, program: Program) -> Executable:
        """Like `load`, for a program that the target has built already."""
        return self.load(program)
