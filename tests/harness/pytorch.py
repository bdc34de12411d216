"""PyTorch as a reference: arrays in, arrays out."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from legalize_fix.verify.arrays import dtype_of
from tests.harness.rows import as_list, narrowed_like, rounded
from tests.harness.tensors import is_narrow, widened


def torch_dtype(element: str):
    import torch

    return getattr(torch, dtype_of(element).name)


def to_torch(array: np.ndarray):
    import torch

    if not is_narrow(array.dtype):
        return torch.from_numpy(array.copy())
    return torch.from_numpy(widened(array)).to(getattr(torch, array.dtype.name))


def to_numpy(tensor) -> np.ndarray:
    dtype = np.dtype(str(tensor.dtype).removeprefix("torch."))  # ml_dtypes has the same names
    tensor = tensor.float() if is_narrow(dtype) else tensor
    return tensor.numpy(force=True).astype(dtype)


def call(function: Callable, arrays: list[np.ndarray]) -> list[np.ndarray]:
    return [to_numpy(result) for result in as_list(function(*map(to_torch, arrays)))]


def evaluate(function: Callable, arrays: list[np.ndarray], widen: bool) -> list[np.ndarray]:
    """Types come from a run as declared; values from a run in f32, rounded once."""
    if not (widen and any(is_narrow(array.dtype) for array in arrays)):
        return call(function, arrays)
    precise = call(function, [widened(array) for array in arrays])
    try:
        return rounded(precise, [result.dtype for result in call(function, arrays)])
    except NotImplementedError:  # no CPU kernel for this type
        return narrowed_like(precise, arrays)
