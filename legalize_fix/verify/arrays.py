"""MLIR's types as NumPy sees them, and NumPy's arrays in other types."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_NUMPY_NAMES = {
    "i1": "bool",
    "index": "int64",
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"complex<f{bits}>": f"complex{2 * bits}" for bits in (32, 64)},
    **{
        f"{prefix}{bits}": f"{kind}{bits}"
        for prefix, kind in (("i", "int"), ("si", "int"), ("ui", "uint"))
        for bits in (8, 16, 32, 64)
    },
}
_ML_DTYPES_NAMES = {
    "bf16": "bfloat16",
    **{f"f8{form}": f"float8_{form.lower()}" for form in ("E4M3FN", "E4M3FNUZ", "E5M2", "E5M2FNUZ", "E8M0FNU")},
}
_TORCH_SCALARS = {"!torch.int": "i64", "!torch.float": "f64", "!torch.bool": "i1"}
_BUILTIN_TENSOR = re.compile(r"tensor<((?:[\d?]+x)*)(.+)>")
_TORCH_TENSOR = re.compile(r"!torch\.vtensor<\[([\d?,]*)\],(.+)>")

ELEMENTS = frozenset(_NUMPY_NAMES | _ML_DTYPES_NAMES)


def dtype_of(element: str) -> np.dtype[Any]:
    """The dtype for one of `ELEMENTS`. A signless integer reads as signed."""
    if element in _ML_DTYPES_NAMES:
        import ml_dtypes  # optional: only these types need it

        dtype: np.dtype[Any] = np.dtype(getattr(ml_dtypes, _ML_DTYPES_NAMES[element]))
        return dtype
    return np.dtype(_NUMPY_NAMES[element])


def element_of(dtype: np.dtype[Any]) -> str:
    """The element type for a dtype, with integers signed or unsigned as the torch dialect has them."""
    return {name: element for element, name in (_NUMPY_NAMES | _ML_DTYPES_NAMES).items()}[dtype.name]


@dataclass(frozen=True)
class ArrayType:
    """The type of a value that an array can stand for. A dynamic size is None."""

    shape: tuple[int | None, ...]
    element: str
    is_scalar: bool = False

    @classmethod
    def parse(cls, text: str) -> ArrayType:
        """Read a builtin tensor, a `!torch.vtensor` or a scalar, as MLIR prints it."""
        if tensor := _BUILTIN_TENSOR.fullmatch(text) or _TORCH_TENSOR.fullmatch(text):
            sizes = re.findall(r"\d+|\?", tensor[1])
            parsed = cls(tuple(None if size == "?" else int(size) for size in sizes), tensor[2])
        else:
            parsed = cls((), _TORCH_SCALARS.get(text, text), is_scalar=True)
        if parsed.element not in ELEMENTS:
            raise ValueError(f"no array can stand for a value of type {text}")
        return parsed

    @property
    def dtype(self) -> np.dtype[Any]:
        return dtype_of(self.element)

    def admits_shape(self, shape: tuple[int, ...]) -> bool:
        return len(shape) == len(self.shape) and all(own in (None, size) for own, size in zip(self.shape, shape))

    def admits(self, array: Array) -> bool:
        """A signless integer type takes both signed and unsigned arrays."""
        spelled = element_of(array.dtype)
        same_element = array.dtype == self.dtype or spelled == f"u{self.element}"
        return same_element and self.admits_shape(array.shape)

    def __str__(self) -> str:
        return "x".join([*("?" if size is None else str(size) for size in self.shape), self.element])


def is_float(dtype: np.dtype[Any]) -> bool:
    """Real or complex. The types of ml_dtypes have no kind of their own."""
    return dtype.kind not in "biu"


def is_narrow(dtype: np.dtype[Any]) -> bool:
    return is_float(dtype) and dtype.itemsize < 4


def widened(array: Array) -> Array:
    return array.astype(np.float32) if is_narrow(array.dtype) else array


def float_limits(dtype: np.dtype[Any]) -> Any:
    if dtype.name not in _ML_DTYPES_NAMES.values():
        return np.finfo(dtype)
    import ml_dtypes

    return ml_dtypes.finfo(dtype)


def converted(values: Any, dtype: np.dtype[Any]) -> Array:
    """Rounded, wrapped or overflowed, without a warning."""
    with np.errstate(all="ignore"):
        return np.asarray(values).astype(dtype)


def to_torch(array: Array) -> Any:
    import torch

    if not is_narrow(array.dtype):
        return torch.from_numpy(array.copy())
    return torch.from_numpy(widened(array)).to(getattr(torch, array.dtype.name))


def to_numpy(tensor: Any) -> Array:
    dtype = np.dtype(str(tensor.dtype).removeprefix("torch."))  # ml_dtypes has the same names
    array: Array = (tensor.float() if is_narrow(dtype) else tensor).numpy(force=True)
    return array.astype(dtype)
