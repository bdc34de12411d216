"""Numbers and arrays, to and from the bits and the digits in which MLIR keeps them."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from legalize_fix.ir.types import DType, bf16, f32, f64

Array = NDArray[Any]

_MOST_DIGITS = 32  # a longer array is written as hex, which is shorter and parses faster


def numpy_dtype(dtype: DType) -> np.dtype[Any] | None:
    """The NumPy type that holds this type's values; bf16 is held in float32."""
    if dtype.kind == "bool":
        return np.dtype(bool)
    if dtype == bf16:
        return np.dtype(np.float32)
    code = f"<{dtype.kind[0]}{dtype.bits // 8}"
    held = ("<f2", "<f4", "<f8", "<c8", "<c16", *(f"<{sign}{size}" for sign in "iu" for size in (1, 2, 4, 8)))
    return np.dtype(code) if code in held and dtype.bits % 8 == 0 else None


def rounded(values: ArrayLike, dtype: DType) -> Array:
    with np.errstate(over="ignore", invalid="ignore"):
        array = np.asarray(values).astype(numpy_dtype(dtype))
    if dtype != bf16:
        return array
    bits = array.view("<u4").astype(np.uint64)
    nearest_even = np.asarray((bits + 0x7FFF + ((bits >> 16) & 1)) & 0xFFFF0000).astype("<u4")
    result: Array = np.where(np.isnan(array), array, nearest_even.view("<f4"))
    return result


def from_bytes(data: bytes, dtype: DType) -> Array:
    if dtype == bf16:
        data = (np.frombuffer(data, "<u2").astype("<u4") << 16).tobytes()
    return np.frombuffer(data, numpy_dtype(dtype))


def to_bytes(array: Array, dtype: DType) -> bytes:
    array = rounded(array, dtype)
    return (array.reshape(-1).view("<u4") >> 16).astype("<u2").tobytes() if dtype == bf16 else array.tobytes()


def parse_number(text: str, dtype: DType) -> bool | int | float:
    if dtype.kind == "bool":
        return text not in ("false", "0")
    if not dtype.is_float:
        return int(text, 0)
    if numpy_dtype(dtype) is None:
        return math.nan if text.startswith("0x") else float(text)
    if text.startswith("0x"):
        return float(from_bytes(int(text, 16).to_bytes(dtype.bits // 8, "little"), dtype)[0])
    return float(rounded(float(text), dtype))


def format_number(value: Any, dtype: DType) -> str:
    if dtype.kind == "bool":
        return "true" if value else "false"
    if not dtype.is_float:
        return str(int(value))
    number = rounded(value, dtype)
    if not np.isfinite(number):
        return "0x" + to_bytes(number, dtype)[::-1].hex().upper()
    digits = str(rounded(number, f64 if dtype == f64 else f32)[()])  # the shortest that reads back the same
    return digits if "." in digits else digits.replace("e", ".0e")


def format_elements(array: Array, dtype: DType) -> str:
    """What stands between the brackets of `dense<...>`."""
    if array.size == 0:
        return ""
    data = to_bytes(array, dtype)
    if data == data[: len(data) // array.size] * array.size:
        return format_number(array.flat[0], dtype)
    if array.size > _MOST_DIGITS and dtype.kind != "bool":
        return f'"0x{data.hex().upper()}"'
    return _nested(array, dtype)


def _nested(array: Array, dtype: DType) -> str:
    if array.ndim == 0:
        return format_number(array, dtype)
    return f"[{', '.join(_nested(np.asarray(row), dtype) for row in array)}]"
