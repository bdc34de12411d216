"""Interpolation kernels, and resampling one axis with them. Positions count elements, from the first one's centre."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from legalize_fix.ir.types import DType
from legalize_fix.tensor.core import Tensor, as_tensor, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import floor, sin, to_index
from legalize_fix.tensor.layout import iota, take
from legalize_fix.tensor.reductions import sum
from legalize_fix.tensor.sizes import Size, axis_of

Real = Tensor | float  # a tensor where it depends on a dynamic size

_LARGEST_DENOMINATOR = 1024


@dataclass(frozen=True)
class Kernel:
    """An element's weight, as a function of its distance, up to `radius`."""

    radius: int
    weight: Callable[[Tensor], Tensor]

    def around(self, positions: Tensor, stretch: float = 1) -> tuple[Tensor, Tensor]:
        """On a new last axis, the whole positions within reach, and their weights."""
        reach = math.ceil(self.radius * stretch)
        below, steps = floor(positions)[..., None], iota(2 * reach, positions.dtype) - (reach - 1)
        distance = abs(steps - (positions[..., None] - below))
        if stretch == 1:
            return below + steps, self.weight(distance)
        return below + steps, where(distance < self.radius * stretch, self.weight(distance / stretch), 0)


def cubic(a: float) -> Kernel:
    """Keys' cubic convolution, whose slope at distance 1 is `a`."""
    return Kernel(2, lambda d: where(d <= 1, ((a + 2) * d - (a + 3)) * d * d + 1, a * (d - 1) * (d - 2) * (d - 2)))


def _lanczos(distance: Tensor) -> Tensor:
    angle = math.pi * distance
    return where(distance == 0, 1, 3 * sin(angle) * sin(angle / 3) / (angle * angle))


LINEAR, CUBIC, LANCZOS = Kernel(1, lambda distance: 1 - distance), cubic(-0.75), Kernel(3, _lanczos)


def as_real(size: Size, dtype: DType) -> Real:
    return size if isinstance(size, int) else as_tensor(size, dtype)


def scaled(length: Size, factor: float) -> Size:
    """`length * factor` in f64, rounded down."""
    if isinstance(length, int):
        return math.floor(length * factor)
    ratio = Fraction(factor).limit_denominator(_LARGEST_DENOMINATOR)
    # A factor just below the fraction is still exact if every product that should be whole rounds up to that.
    is_exact = float(ratio) == factor and ratio - Fraction(factor) <= ratio * Fraction(1, 2**54)
    require(is_exact, f"a dynamic size cannot be scaled exactly by {factor}")
    return length * ratio.numerator // ratio.denominator


def inside(positions: Tensor, length: Size) -> Tensor:
    return (positions >= 0) & (positions <= length - 1)


def clamped(positions: Tensor, length: Size) -> Tensor:
    """The nearest position on the axis. NaN becomes 0, so that the result is always safe to read at."""
    return where(positions > 0, where(positions < length - 1, positions, length - 1), 0)


def pick(x: Tensor, axis: int, positions: Tensor) -> Tensor:
    """The elements at these whole positions. Beyond an end, the end's element."""
    return take(x, to_index(clamped(positions, x.shape[axis])), axis)


def resample(
    x: Tensor, axis: int, positions: Tensor, kernel: Kernel, *, stretch: float = 1, exclude_outside: bool = False
) -> Tensor:
    """Interpolate at a vector of positions. A stretched kernel antialiases.

    Beyond an end it sees the end's element, or with `exclude_outside`, nothing.
    """
    require(x.dtype.is_float, f"frameworks differ in how they round an interpolated {x.dtype}")
    axis = axis_of(axis, x.ndim)
    taps, weights = kernel.around(positions, stretch)
    values = pick(x, axis, taps)
    trailing = (..., *[None] * (x.ndim - axis - 1))
    if exclude_outside:
        weights = where(inside(taps, x.shape[axis]), weights, 0)
    if exclude_outside or stretch != 1:
        total = sum(weights, -1, keepdims=True)
        weights = weights / where(total == 0, 1, total)
        values = where(weights[trailing] == 0, 0, values)  # an infinity out of reach must not become a NaN
    return sum(values * weights[trailing], axis + 1)
