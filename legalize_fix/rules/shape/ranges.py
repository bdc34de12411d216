"""Evenly spaced numbers, and differences and integrals over a grid."""

from __future__ import annotations

from typing import Any

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names, stem
from legalize_fix.tensor import (
    Decline,
    Dim,
    Op,
    Size,
    Tensor,
    along,
    as_tensor,
    axis_of,
    boolean,
    concatenate,
    constant,
    iota,
    larger,
    require,
    slice_along,
    sum,
    widened,
    with_rank,
)
from legalize_fix.tensor.emitters.base import afford
from legalize_fix.tensor.lib.broadcasting import aligned
from legalize_fix.tensor.lib.ranges import linspace
from legalize_fix.tensor.lib.scans import cumsum
from legalize_fix.tensor.lib.transcendental import power
from legalize_fix.tensor.precision import at_least_f32_unless_bytes
from legalize_fix.tensor.sizes import divided_up

_MOST_LISTED_INTEGERS = 4096
_ENDS = ("", ".Tensor_Tensor", ".Tensor_Scalar", ".Scalar_Tensor")


@rule("torch.prims.iota")
def counted_range(size: Size, start: Size, step: Size, *_type_and_device: object) -> Tensor:
    """Scale and shift 0, 1, 2, ..."""
    return iota(size) * step + start


@rule("torch.aten.arange", "torch.aten.arange.start", "torch.aten.arange.start_step")
def integer_range(op: Op, *operands: Any) -> Tensor:
    """Scale and shift 0, 1, 2, ... The bounds must be integers, and the step a constant.

    TOSA's own lowering counts in 64 bits.
    """
    bounds = operands[: len(operands) - len(("dtype", "layout", "device", "pin_memory"))]
    start, stop, step = [0, *bounds, 1] if len(bounds) == 1 else [*bounds, 1][:3]
    require(all(isinstance(each, int | Dim) for each in (start, stop)), "its bounds are not integers")
    require(isinstance(step, int) and step, "its step is not a constant integer")
    count = larger(divided_up(stop - start if step > 0 else start - stop, abs(step)), 0)
    numbers = iota(count) if step == 1 else iota(count) * step
    return numbers if start == 0 else numbers + start


@rule(*names("aten.linspace aten.linspace.Tensor_Tensor aten.linspace.Tensor_Scalar aten.linspace.Scalar_Tensor"))
def even_steps(op: Op, start: Tensor | float, end: Tensor | float, steps: int, *_type_and_device: object) -> Tensor:
    """Count the first half up from the start and the second half down from the end.

    PyTorch truncates integer results from f64, which few targets have. They are worked out beforehand, so their
    ends must be numbers, and there may be up to 4,096 of them.
    """
    dtype = op.result_types[0].dtype
    if dtype is None or not dtype.is_integer:
        return _spaced(op, start, end, steps)
    if isinstance(start, Tensor) or isinstance(end, Tensor) or steps > _MOST_LISTED_INTEGERS:
        raise Decline("integer results are truncated from f64, and these cannot be listed beforehand")
    first, last = int(start), int(end)
    step = (last - first) / max(steps - 1, 1)
    numbers = [first + step * i if i < max(steps // 2, 1) else last - step * (steps - 1 - i) for i in range(steps)]
    return constant([*map(int, numbers)], dtype)


@rule(*names("aten.logspace aten.logspace.Tensor_Tensor aten.logspace.Tensor_Scalar aten.logspace.Scalar_Tensor"))
def even_ratios(
    op: Op, start: Tensor | float, end: Tensor | float, steps: int, base: float, *_type_and_device: object
) -> Tensor:
    """Raise the base to evenly spaced powers. Integer results, which PyTorch truncates from f64, are declined."""
    return power(float(base), _spaced(op, start, end, steps))


def _spaced(op: Op, start: Tensor | float, end: Tensor | float, steps: int) -> Tensor:
    dtype = op.result_types[0].dtype
    if dtype is None or not dtype.is_float:
        raise Decline(f"its result is {dtype}, not a real float")
    first, last = (as_tensor(x, dtype).to(widened(dtype)) for x in (start, end))
    return linspace(first, last, steps)


def _neighbours(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    return slice_along(x, axis, stop=-1), slice_along(x, axis, start=1)


@rule("torch.aten.diff")
def differences(
    x: Tensor, order: int = 1, axis: int = -1, before: Tensor | None = None, after: Tensor | None = None
) -> Tensor:
    """Subtract each element from the next, `order` times over. Bools differ by exclusive or."""
    if order > 0:
        x = concatenate([part for part in (before, x, after) if part is not None], axis)
    steps = min(order, size) if isinstance(size := x.shape[axis], int) else order
    afford(ops=3 * steps)
    for _ in range(steps):
        left, right = _neighbours(x, axis)
        x = left ^ right if x.dtype == boolean else right - left
    return x


@rule(
    *names("""aten.trapezoid.x aten.trapezoid.dx aten.trapz.x aten.trapz.dx aten.cumulative_trapezoid.x
        aten.cumulative_trapezoid.dx""")
)
@at_least_f32_unless_bytes
def trapezoid_areas(op: Op, y: Tensor, spacing: Tensor | float = 1, axis: int = -1) -> Tensor:
    """Multiply the mean of each two neighbours by their distance, and add up."""
    axis = axis_of(axis, y.ndim)
    if isinstance(spacing, Tensor):
        points = along(spacing, axis, y.ndim) if spacing.ndim == 1 else with_rank(spacing, y.ndim)
        earlier, later = _neighbours(points, axis)
        spacing = later - earlier
    left, right = _neighbours(y, axis)
    heights, spacing = aligned(left + right, spacing)
    add_up = cumsum if stem(op.name) == "cumulative_trapezoid" else sum
    return add_up(heights * spacing, axis) * 0.5
