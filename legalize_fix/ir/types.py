"""Element types, and the types of values, read from and written as MLIR prints them."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

Kind = Literal["bool", "uint", "int", "float", "complex"]
Container = Literal["vtensor", "tensor", "vector", "scalar"]


@dataclass(frozen=True)
class DType:
    """An element type. `name` is the torch dialect's spelling, in which integers have a sign."""

    name: str
    kind: Kind
    bits: int

    def __str__(self) -> str:
        return self.name

    @property
    def is_float(self) -> bool:
        return self.kind == "float"

    @property
    def is_integer(self) -> bool:
        return self.kind in ("int", "uint")

    @property
    def is_complex(self) -> bool:
        return self.kind == "complex"

    @property
    def is_narrow_float(self) -> bool:
        return self.is_float and self.bits < 32

    @property
    def real(self) -> DType:
        """The type of one part of a complex number; any other type is its own."""
        return _known(self.name[len("complex<") : -1]) if self.is_complex else self

    @property
    def complex(self) -> DType:
        return _known(f"complex<{self.real}>")

    @property
    def smallest_normal(self) -> float:
        return 2.0 ** _float_format(self)[1]

    @property
    def epsilon(self) -> float:
        return 2.0 ** -_float_format(self)[0]

    @property
    def lowest(self) -> float:
        """The value that no other is below."""
        if self.is_float:
            return -math.inf
        return -(1 << (self.bits - 1)) if self.kind == "int" else 0

    @property
    def highest(self) -> float:
        """The value that no other is above."""
        if self.is_float:
            return math.inf
        return (1 << (self.bits - (self.kind == "int"))) - 1


@cache
def parse_dtype(text: str) -> DType | None:
    if text == "i1":
        return DType(text, "bool", 1)
    if text == "index":
        return DType(text, "int", 64)
    if match := re.fullmatch(r"(s|u)?i(\d+)", text):
        bits = int(match[2])
        return DType(text, "uint", bits) if match[1] == "u" else DType(f"si{bits}", "int", bits)
    if match := re.fullmatch(r"b?f(\d+)(?:E\d+M\d+\w*)?", text):
        return DType(text, "float", int(match[1]))
    if (match := re.fullmatch(r"complex<(\w+)>", text)) and (part := parse_dtype(match[1])):
        return DType(text, "complex", 2 * part.bits)
    return None


def _known(text: str) -> DType:
    dtype = parse_dtype(text)
    assert dtype is not None, text
    return dtype


boolean, i8, i16, i32, i64, u8 = map(_known, ("i1", "si8", "si16", "si32", "si64", "ui8"))
f16, bf16, f32, f64 = map(_known, ("f16", "bf16", "f32", "f64"))

# Position is the number that each framework gives the type: c10::ScalarType, TensorProto.DataType.
TORCH_DTYPES = {
    number: _known(name)
    for number, name in [
        *enumerate(["ui8", "si8", "si16", "si32", "si64", "f16", "f32", "f64"]),
        *enumerate(["complex<f16>", "complex<f32>", "complex<f64>", "i1"], start=8),
        (15, "bf16"),
        *enumerate(["f8E5M2", "f8E4M3FN", "f8E5M2FNUZ", "f8E4M3FNUZ", "ui16", "ui32", "ui64"], start=23),
    ]
}
ONNX_DTYPES = {
    number: _known(name)
    for number, name in [
        *enumerate(["f32", "ui8", "si8", "ui16", "si16", "si32", "si64"], start=1),
        *enumerate(["i1", "f16", "f64", "ui32", "ui64", "complex<f32>", "complex<f64>", "bf16"], start=9),
        *enumerate(["f8E4M3FN", "f8E4M3FNUZ", "f8E5M2", "f8E5M2FNUZ", "ui4", "si4"], start=17),
    ]
}


def narrowed(dtype: DType) -> DType:
    """The twin of 32 bits, for si64 and f64."""
    return {i64: i32, f64: f32, f64.complex: f32.complex}.get(dtype, dtype)


def _float_format(dtype: DType) -> tuple[int, int]:
    """The number of stored mantissa bits, and the exponent of the smallest normal number."""
    if match := re.fullmatch(r"f\d+E(\d+)M(\d+)(?:B(\d+))?(\w*)", dtype.name):
        bias = int(match[3]) if match[3] else (1 << (int(match[1]) - 1)) - ("UZ" not in match[4])
        mantissa = int(match[2])
        return mantissa, (1 if mantissa else 0) - bias  # without a mantissa there are no subnormals
    return {"f16": (10, -14), "bf16": (7, -126), "f32": (23, -126)}.get(dtype.name, (52, -1022))


@dataclass(frozen=True)
class Type:
    """The type of a value. What is not a shaped or scalar number has only its text."""

    text: str
    container: Container | None = None
    shape: tuple[int | None, ...] | None = None
    dtype: DType | None = None

    def __str__(self) -> str:
        return self.text

    @property
    def is_static(self) -> bool:
        return self.shape is not None and None not in self.shape

    @property
    def is_empty(self) -> bool:
        return self.shape is not None and 0 in self.shape

    @property
    def is_complex(self) -> bool:
        return self.dtype is not None and self.dtype.is_complex

    @property
    def is_torch_object(self) -> bool:
        """A torch int, list, None or the like: no back end can pass one in or out of a function."""
        return self.text.startswith("!torch.") and not self.text.startswith(("!torch.vtensor", "!torch.tensor"))

    @property
    def is_tensor_list(self) -> bool:
        return self.text.startswith("!torch.list<") and "tensor" in self.text

    @property
    def count(self) -> float:
        """The number of elements; infinite when it is not known."""
        if self.shape is None:
            return math.inf
        return math.prod(math.inf if size is None else size for size in self.shape)

    def with_dtype(self, dtype: DType) -> Type:
        """The same container, with its encoding or scalable sizes, of other elements."""
        assert self.container and self.dtype
        before, _, after = self.text.partition(_spell(self.dtype, self.container))
        return parse_type(before + _spell(dtype, self.container) + after)


def _spell(dtype: DType, container: Container) -> str:
    return dtype.name if container == "vtensor" else dtype.name.removeprefix("s")


def shaped(container: Container, shape: Sequence[int | None], dtype: DType) -> Type:
    sizes = ["?" if size is None else str(size) for size in shape]
    element = _spell(dtype, container)
    if container == "vtensor":
        return parse_type(f"!torch.vtensor<[{','.join(sizes)}],{element}>")
    return parse_type(element if container == "scalar" else f"{container}<{'x'.join([*sizes, element])}>")


@cache
def parse_type(text: str) -> Type:
    if match := re.fullmatch(r"!torch\.vtensor(?:<(?:\[(.*?)\]|\*),\s*(complex<\w+>|[^,>]+).*>)?", text):
        shape = None if match[1] is None else _sizes(match[1].split(","))
        return Type(text, "vtensor", shape, parse_dtype(match[2] or ""))
    if match := re.fullmatch(r"(tensor|vector)<((?:(?:\d+|\?|\*|\[\d+\])x)*)(complex<\w+>|[^,>]+).*>", text):
        shape = None if "*" in match[2] else _sizes(match[2].split("x"))
        return Type(text, "tensor" if match[1] == "tensor" else "vector", shape, parse_dtype(match[3]))
    dtype = parse_dtype(text)
    return Type(text, "scalar", (), dtype) if dtype else Type(text)


def _sizes(words: list[str]) -> tuple[int | None, ...]:
    return tuple(int(word) if word.isdigit() else None for word in words if word)
