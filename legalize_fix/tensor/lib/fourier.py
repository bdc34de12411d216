"""Discrete Fourier transforms as matrix products, split by Cooley and Tukey's method where they are long."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from legalize_fix.ir.types import DType, f32, i32, i64
from legalize_fix.tensor.complex import Complex
from legalize_fix.tensor.core import Tensor, as_tensor, constant, where, widened
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import cos, quotient, sin
from legalize_fix.tensor.layout import iota, pad, swapaxes
from legalize_fix.tensor.lib.fields import Field, as_complex, partwise, real_part, select
from legalize_fix.tensor.op import note
from legalize_fix.tensor.sizes import Dim, Size, axis_of, product

_LONGEST_UNSPLIT = 64
_LARGEST_PRIME = 4096
_MOST_SPELLED_OUT = 256


def resized(x: Field, axis: int, length: Size) -> Field:
    """Cut, or padded with zeros at the end."""
    require(isinstance(length, Dim) or length > 0, f"there is no transform of {length} points")
    if length == x.shape[axis]:
        return x
    widths = [(0, length - x.shape[axis]), *[(0, 0)] * (x.ndim - 1 - axis_of(axis, x.ndim))]
    return partwise(lambda part: pad(part, widths), x)


def fft(x: Field, axes: Sequence[int], *, inverse: bool = False, onesided: bool = False) -> Complex:
    """The transform over these axes, not scaled. `onesided` keeps the first n // 2 + 1 terms of the last of them."""
    require(len({axis_of(axis, x.ndim) for axis in axes}) == len(axes), "an axis is named twice")
    x = x.to(widened(x.dtype.real) if x.dtype.real.is_float else f32)
    for axis in reversed(axes):
        n = x.shape[axis]
        kept = n // 2 + 1 if onesided and axis == axes[-1] else n
        x = _swapped(_transform(_swapped(x, axis), n, kept, inverse), axis)
    return as_complex(x)


def real_ifft(x: Field, axes: Sequence[int], length: Size) -> Tensor:
    """The real signal that has this onesided spectrum, with `length` points on the last of the axes. Not scaled."""
    *others, last = axes
    require(isinstance(length, Dim) or length > 0, f"there is no transform of {length} points")
    half = _swapped(fft(resized(x, last, length // 2 + 1), others, inverse=True), last)
    # Each term stands for its mirror image too, whose real part is the same. The two ends are their own images.
    frequency = iota(length // 2 + 1, i32)
    doubled = select((frequency == 0) | (2 * frequency == length), real_part(half), half * 2)
    return swapaxes(_transform(doubled, length, length, True).real, -1, last)


def _swapped(x: Field, axis: int) -> Field:
    return partwise(lambda part: swapaxes(part, axis, -1), x)


def _transform(x: Field, n: Size, kept: Size, inverse: bool) -> Complex:
    """The first `kept` terms of the transform of the last axis, which is taken to go on with zeros up to `n`."""
    if isinstance(n, Dim) or isinstance(kept, Dim):
        note("the length is dynamic, so its n points are transformed by an n x n matrix product")
        rows_of_points = x.reshape(product(x.shape[:-1]), x.shape[-1])
        return (rows_of_points @ _roots(x.shape[-1], kept, n, inverse, x.dtype.real)).reshape(*x.shape[:-1], kept)
    require(n > 0, "there is no transform of 0 points")
    require(n <= i32.highest // 2, f"the angles of {n:,} points cannot be counted in 32 bits")
    if n == 1:
        return as_complex(x)
    batch, dtype = x.shape[:-1], x.dtype.real
    rows = product(batch)
    x = x.reshape(rows, x.shape[-1])
    short = max(factor for factor in range(1, math.isqrt(n) + 1) if n % factor == 0)
    if n <= _LONGEST_UNSPLIT or short == 1:
        require(n <= _LARGEST_PRIME, f"the length has the prime factor {n}, and {_LARGEST_PRIME} is the limit")
        if n > _LONGEST_UNSPLIT:
            note(f"the prime factor {n} of the length is transformed by a {n}x{n} matrix product")
        return (x @ _roots(x.shape[-1], kept, n, inverse, dtype)).reshape(*batch, kept)
    long = n // short
    grid = resized(x, -1, n).reshape(rows, short, long)
    columns = _transform(grid.mT, short, short, inverse) * _roots(long, short, n, inverse, dtype)
    needed = -(-kept // short)
    return _transform(columns.mT, long, needed, inverse).mT.reshape(*batch, needed * short)[..., :kept]


def _roots(rows: Size, columns: Size, n: Size, inverse: bool, dtype: DType) -> Complex:
    """The matrix of exp(-2 pi i jk / n), or its conjugate. Entries on the real line have no imaginary part at all."""
    turn = (2 if inverse else -2) * math.pi
    if isinstance(n, int) and isinstance(count := rows * columns, int) and count <= _MOST_SPELLED_OUT:
        roots = np.exp(1j * (turn / n) * (np.outer(range(rows), range(columns)) % n))
        return Complex(*(constant(np.where(abs(part) < 1e-12, 0, part), dtype) for part in (roots.real, roots.imag)))
    # Whole turns are taken out in integers, because a float angle loses precision as it grows.
    counted, step = (i32, turn / n) if isinstance(n, int) else (i64, turn / as_tensor(n, dtype))
    steps = iota(rows, counted)[:, None] * iota(columns, counted)
    steps = steps - quotient(steps + n // 2, n) * n
    angle = steps.to(dtype) * step
    return Complex(cos(angle), where(steps * -2 == n, 0, sin(angle)))
