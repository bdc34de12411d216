"""Which flags of the confirming command apply on the CPU too, and the types that they have IREE compute in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from legalize_fix.ir.types import DType, bf16, f16, f32, f64, i32, i64, parse_dtype
from legalize_fix.targets.base import Target
from legalize_fix.targets.iree import IreeTarget
from legalize_fix.verify.arrays import ArrayType, dtype_of, element_of

# They act before the code for a device is made.
_FOR_ANY_DEVICE = re.compile(r"--iree-(opt|global-opt|dispatch-creation|flow|torch|input|preprocessing)-")
_FOR_THE_CPU = re.compile(r"--iree-llvmcpu-")
# They name files, another machine or another way to call the function, or would hide a failure.
_LEFT_OUT = re.compile(
    r"file|path|dump|export|import|splat|trace|break|target|link|static|sanitize|instrument|entry-points|transients"
    r"|strip-assertions|const-eval|input-type"
)
# In the order in which IREE applies them.
_TYPE_FLAGS = {
    "--iree-input-demote-f64-to-f32": (f64, f32),
    "--iree-input-demote-f32-to-f16": (f32, f16),
    "--iree-input-promote-f16-to-f32": (f16, f32),
    "--iree-input-promote-bf16-to-f32": (bf16, f32),
    "--iree-input-demote-i64-to-i32": (i64, i32),
}


@dataclass(frozen=True)
class Precision:
    """The types that are computed in others."""

    changes: tuple[tuple[DType, DType], ...] = ()

    def computed(self, dtype: DType) -> DType:
        for old, new in self.changes:
            if dtype.real == old:
                dtype = new.complex if dtype.is_complex else new
            elif dtype.kind == "uint" and old.is_integer and dtype.bits == old.bits:
                dtype = DType(f"ui{new.bits}", "uint", new.bits)
        return dtype

    def passed(self, type: ArrayType) -> ArrayType:
        """As the compiled function takes or returns it."""
        dtype = parse_dtype(type.element)
        if dtype is None or self.computed(dtype) == dtype:
            return type
        return replace(type, element=self.computed(dtype).name.removeprefix("s"))

    def held(self, dtype: np.dtype[Any]) -> np.dtype[Any]:
        """The type whose values survive."""
        computed = dtype_of(self.passed(ArrayType((), element_of(dtype))).element)
        return computed if computed.itemsize < dtype.itemsize else dtype

    @property
    def flags(self) -> list[str]:
        return [f"{flag}={str(change in self.changes).lower()}" for flag, change in _TYPE_FLAGS.items()]

    @staticmethod
    def common_to(precisions: Sequence[Precision]) -> Precision:
        """With every demotion that one of them makes."""
        changes = [change for change in _TYPE_FLAGS.values() if any(change in each.changes for each in precisions)]
        return Precision(tuple((old, new) for old, new in changes if new.bits < old.bits))


AS_DECLARED = Precision()


@dataclass(frozen=True)
class Flags:
    precision: Precision = AS_DECLARED
    others: tuple[str, ...] = ()

    @staticmethod
    def of(target: Target) -> Flags:
        program, *words = target.command("")
        if not (isinstance(target, IreeTarget) or Path(program).name == "iree-compile"):
            return Flags()
        given = _named(words)
        settings = {"--iree-input-demote-f64-to-f32": "true"} | given
        changes = [change for flag, change in _TYPE_FLAGS.items() if _is_true(settings.get(flag, "false"))]
        others = [
            f"{flag}={value}"
            for flag, value in given.items()
            if _FOR_ANY_DEVICE.match(flag) or (target.name == "cpu" and _FOR_THE_CPU.match(flag))
            if flag not in _TYPE_FLAGS and not _LEFT_OUT.search(flag)
        ]
        return Flags(Precision(tuple(changes)), tuple(others))

    @property
    def words(self) -> list[str]:
        return [*self.precision.flags, *self.others]


def _named(words: Sequence[str]) -> dict[str, str]:
    """A flag has one dash or two, and its value follows an equals sign, is the next word, or is true."""
    flags = {}
    for word, following in zip(words, [*words[1:], ""]):
        if word.startswith("-"):
            name, has_value, value = word.lstrip("-").partition("=")
            takes_the_next = following and not following.startswith("-")
            flags[f"--{name}"] = value if has_value else following if takes_the_next else "true"
    return flags


def _is_true(value: str) -> bool:
    return value.lower() not in ("false", "0")
