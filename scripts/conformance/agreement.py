"""Whether results are the framework's, by the tolerance that `--verify-with` has for a whole function."""

from __future__ import annotations

import numpy as np

from legalize_fix.ir.arrays import element_of, is_float
from legalize_fix.ir.types import parse_dtype
from legalize_fix.verify.comparison.describe import describe
from legalize_fix.verify.comparison.tolerance import distance, errors_of, function_tolerance

from .case import Case

_PACKED_INTEGERS = ("int2", "uint2", "int4", "uint4")  # NumPy does not know that they are integers
_ROUNDING_OF_ZERO = 1e-6  # a result that should be 0 is made of the rounding errors of terms near 1


def disagreement(results: list[np.ndarray], case: Case) -> str | None:
    """Shapes, types, integers, NaN and infinities must be equal, and floats close."""
    if len(results) != len(case.expected):
        return f"{len(results)} results, not {len(case.expected)}"
    dtypes = (each.dtype for each in case.inputs + case.expected if each.itemsize > 1)
    tolerance = function_tolerance(parse_dtype(element_of(dtype)) for dtype in dtypes)
    for position, (got, want) in enumerate(zip(results, case.expected)):
        if (got.dtype.kind, want.dtype.kind) == ("i", "u") and got.itemsize == want.itemsize:
            got = got.view(want.dtype)  # lowering makes integers signless
        if (got.shape, got.dtype) != (want.shape, want.dtype):
            return f"result {position} is {got.dtype}{list(got.shape)}, not {want.dtype}{list(want.shape)}"
        if want.dtype.name in _PACKED_INTEGERS:
            got, want = got.astype(np.int8), want.astype(np.int8)
        answers = [want, *case.expected_in_f32[position : position + 1]]
        errors = np.min([errors_of(got, answer, floor=_ROUNDING_OF_ZERO) for answer in answers], axis=0)
        worst = distance(errors, tolerance * is_float(got.dtype))
        if worst.excess > 1:
            operands = {str(number): array for number, array in enumerate(case.inputs) if array.shape == got.shape}
            shown = describe(position, worst.index, got, want, operands, "its own inputs")
            return f"{shown.where} is {shown.got}, not {shown.expected}, where {shown.inputs}"
    return None
