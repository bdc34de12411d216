"""How far a result is from its reference, and how far it may be."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from legalize_fix.ir.arrays import Array, dtype_of, float_limits, is_float
from legalize_fix.ir.types import DType

#: How many roundings a computation in f32 or f64 may add up.
ROUNDINGS = 8

#: How often a reference is asked again with inputs that are off by rounding: first a few times, and then many more.
NEARBY_RUNS = (6, 26)
#: In 16 bits a framework is itself off from its answer in f32. A model may be off by so many times as much.
TIMES_THE_FRAMEWORKS_ERROR = 3

_SPREADS_ALLOWED = 4
# Many ops' errors add up, and the framework's own outputs have as many. These are the factors on one op's tolerance.
_FOR_NARROW_TYPES, _FOR_WIDE_TYPES = 2, 10
_LARGEST_OVER_MEDIAN = 16  # among errors that rounding alone explains


def tolerance_of(dtype: np.dtype[Any]) -> float:
    """The relative error that a result of this type may have."""
    if not is_float(dtype):
        return 0.0
    limits = float_limits(dtype)
    return {64: 1e-8, 32: 1e-4, 16: 4 * float(limits.eps)}.get(limits.bits, float(limits.eps))


def function_tolerance(dtypes: Iterable[DType]) -> float:
    """The relative error of a whole function, by the narrowest float of 16 bits or more that it computes in."""
    floats = [dtype for dtype in dtypes if dtype.is_float and dtype.bits >= 16]
    factors = (_FOR_NARROW_TYPES if dtype.bits < 32 else _FOR_WIDE_TYPES for dtype in floats)
    return max((tolerance_of(dtype_of(dtype.name)) * factor for dtype, factor in zip(floats, factors)), default=0.0)


def ordinary_error(errors: Array) -> float:
    """The largest error, leaving out those far beyond the rest, as in rows that are masked entirely."""
    finite = errors[np.isfinite(errors) & (errors > 0)]
    return float(finite[finite <= _LARGEST_OVER_MEDIAN * np.median(finite)].max()) if finite.size else 0.0


def typical(values: Array, dtype: np.dtype[Any]) -> float:
    """The median magnitude. Huge edge values do not count, or they would excuse any error in the rest."""
    magnitudes = np.abs(values)
    ordinary = magnitudes[(magnitudes > 0) & (magnitudes < np.sqrt(float(float_limits(dtype).max)))]
    return float(np.quantile(ordinary, 0.5, method="lower")) if ordinary.size else 0.0


def rounding_of_largest(values: Array) -> float:
    """What a sum in the values' own type loses, if its terms are as large as the largest of them that is no edge."""
    limits, magnitudes = float_limits(values.dtype), np.abs(values)
    return ROUNDINGS * float(limits.eps) * float(magnitudes.max(where=magnitudes < np.sqrt(limits.max), initial=0))


def scale_of(want: Array, dtype: np.dtype[Any]) -> Array:
    """What an error is relative to. A sum that cancels keeps its terms' error, so nothing is below typical."""
    scale: Array = np.maximum(np.abs(want), max(typical(want, dtype), float(float_limits(dtype).tiny)))
    return scale


def exact(array: Array) -> Array:
    """In a type that holds every value of every float type."""
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


@dataclass(frozen=True)
class Distance:
    """The element that is furthest from its reference, for its tolerance."""

    error: float
    tolerance: float
    index: tuple[int, ...] = ()

    @property
    def excess(self) -> float:
        """Above 1 for a mismatch."""
        return self.error / self.tolerance if self.tolerance else np.inf if self.error else 0.0


def distance(errors: Array, tolerance: float) -> Distance:
    if errors.size == 0:
        return Distance(0.0, tolerance)
    index = np.unravel_index(np.argmax(errors), errors.shape)
    return Distance(float(errors[index]), tolerance, tuple(map(int, index)))


def errors_of(got: Array, want: Array, nearby: Sequence[Array] = (), floor: float = 0.0) -> Array:
    """Each element's error, to be held against `tolerance_of(got.dtype)`. `want` may be of a wider type.

    `nearby` has the reference's answers to inputs that differ only by rounding. No implementation can be
    closer than they are to each other, so their spread is allowed too, and so is the absolute error `floor`.
    """
    with np.errstate(all="ignore"):
        if is_float(got.dtype):
            return _float_errors(got, exact(want), [exact(other) for other in nearby], floor)
        answers = [answer.astype(got.dtype) for answer in (want, *nearby)]
        unsettled = np.any([answer != answers[0] for answer in answers], axis=0)
        differences = np.maximum(np.abs(exact(got) - exact(answers[0])), 1)
        if got.itemsize <= 2:  # a code or a pixel is only as unsettled as its answers, where an index may be any
            unsettled &= differences <= _SPREADS_ALLOWED * np.ptp([*map(exact, answers)], axis=0)
        return np.where((got == answers[0]) | unsettled, 0.0, differences)


def agree(got: Sequence[Array], want: Sequence[Array]) -> bool:
    return all(distance(errors_of(a, b), tolerance_of(a.dtype)).excess <= 1 for a, b in zip(got, want))


def _float_errors(result: Array, want: Array, nearby: list[Array], floor: float) -> Array:
    dtype, got, tolerance = result.dtype, exact(result), tolerance_of(result.dtype)
    spread = np.zeros(want.shape)
    for other in nearby:
        # A step out of the op's domain, as from pow(-2, 3) to pow(-2, 3.001), says nothing about the result.
        ignored = _same(other, want) | (np.isnan(other) & np.isfinite(want))
        spread = np.maximum(spread, np.where(ignored, 0, _nan_as_inf(np.abs(other - want))))
    allowed = tolerance * scale_of(np.where(np.isfinite(want), want, 0), dtype) + _SPREADS_ALLOWED * spread
    allowed += floor + _flushed(dtype)
    errors = _nan_as_inf(tolerance * np.abs(got - want) / allowed)

    overflows = np.abs(want) + allowed > float(float_limits(dtype).max)
    if dtype.itemsize > 1:  # an f8 cast may saturate or give NaN, but the wider types have an infinity
        overflows &= np.isinf(got) & (np.sign(got.real) == np.sign(want.real))
    return np.where(_same(got, want) | np.isinf(spread) | overflows, 0.0, errors)


def _flushed(dtype: np.dtype[Any]) -> float:
    """Hardware may take subnormals for zero, and so each term of a sum."""
    return 2 * float(float_limits(dtype).tiny)


def _same(a: Array, b: Array) -> Array:
    same: Array = (a == b) | (np.isnan(a) & np.isnan(b))
    return same


def _nan_as_inf(values: Array) -> Array:
    return np.where(np.isnan(values), np.inf, values)
