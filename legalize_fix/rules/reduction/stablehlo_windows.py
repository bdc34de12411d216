"""StableHLO's ops over sliding windows: the reduction, and the scatter that is the gradient of pooling."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import prod

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Like,
    Op,
    Results,
    Tensor,
    concatenate,
    emit,
    full,
    i32,
    note,
    pad,
    require,
    static,
    where,
)
from legalize_fix.tensor.lib.windows import Window, dilate, patches, per_axis
from legalize_fix.tensor.regions import Body, bodies

_MOST_TAPS = 256
_MOST_ELEMENTS = 2**28


def _windows(
    sizes: Sequence[int], strides: Sequence[int], padding: Sequence[int], dilations: Sequence[int] = ()
) -> list[Window]:
    rank = len(sizes)
    widths = per_axis(padding, 2 * rank, 0)
    return list(map(Window, sizes, per_axis(strides, rank), per_axis(dilations, rank), widths[::2], widths[1::2]))


@rule("stablehlo.select_and_scatter")
def select_and_scatter(
    op: Op,
    x: Tensor,
    source: Tensor,
    initial: Tensor,
    *,
    window_dimensions: Sequence[int],
    window_strides: Sequence[int] = (),
    padding: Sequence[int] = (),
) -> Tensor:
    """Go through the window's elements twice: to select one in every window, and to send it the source's value.

    Each step handles all windows at once, so they may overlap, and the regions may be any elementwise functions.
    Elements meet `select` in row-major order, and padding is never selected. The shapes must be static, and a window
    may have up to 256 elements.
    """
    [select, scatter], windows = bodies(op), _windows(window_dimensions, window_strides, padding)
    require(prod(window_dimensions) <= _MOST_TAPS, f"its window has more than {_MOST_TAPS} elements")
    result = initial.to(scatter.dtypes[0]).broadcast_to(*x.shape)
    if source.is_empty:
        return result
    chosen = _selected_taps(x, windows, select)
    for axis, window in enumerate(windows):
        chosen, source = dilate(chosen, axis, window.stride), dilate(source, axis, window.stride)
    # Going backwards, an element meets its windows in the source's order.
    for number, tap in reversed(list(enumerate(product(*map(range, window_dimensions)), 1))):
        shifts = [offset - window.before for offset, window in zip(tap, windows)]
        widths = [(shift, size - n - shift) for shift, size, n in zip(shifts, static(x.shape), static(source.shape))]
        result = where(pad(chosen, widths) == number, scatter(result, pad(source, widths))[0], result)
    return result


def _selected_taps(x: Tensor, windows: Sequence[Window], select: Body) -> Tensor:
    """For each window, the number of the element that it selects, from 1; or 0 if it holds only padding."""
    values = patches(x, windows)
    exists = patches(full(x.shape, 1, i32), windows) != 0
    best, chosen = values[0], exists[0].to(i32)
    for tap in range(1, values.shape[0]):
        wins = exists[tap] & ((chosen == 0) | ~select(best, values[tap])[0])
        best, chosen = where(wins, values[tap], best), where(wins, tap + 1, chosen)
    return chosen


@rule("stablehlo.reduce_window")
def reduce_window(
    op: Op,
    *operands: Tensor,
    window_dimensions: Sequence[int],
    window_strides: Sequence[int] = (),
    base_dilations: Sequence[int] = (),
    window_dilations: Sequence[int] = (),
    padding: Sequence[int] = (),
) -> Results:
    """Lay out the elements of each window along a new axis, and halve that axis until one is left.

    The shapes must be static, and all the windows together may have up to 2^28 elements.
    """
    [body], inputs, initial = bodies(op), operands[: len(operands) // 2], operands[len(operands) // 2 :]
    padded = _windows(window_dimensions, window_strides, padding, window_dilations)
    windows = [Window(window.size, window.stride, window.dilation) for window in padded]
    gaps = [step - 1 for step in per_axis(base_dilations, len(windows))]
    taps = [
        patches(_surrounded(x, fill, padded, gaps), windows).to(dtype)
        for x, fill, dtype in zip(inputs, initial, body.dtypes)
    ]
    require(taps[0].size <= _MOST_ELEMENTS, "its windows together have more than 2^28 elements")
    note(f"each window's {prod(window_dimensions)} elements are copied")
    while (count := int(taps[0].shape[0])) > 1:
        pairs = body(*(x[: count - 1 : 2] for x in taps), *(x[1::2] for x in taps))
        taps = [concatenate([paired, x[count - count % 2 :]]) for paired, x in zip(pairs, taps)]
    return body(*initial, *(x[0] for x in taps))


def _surrounded(x: Tensor, fill: Tensor, windows: Sequence[Window], gaps: Sequence[int]) -> Tensor:
    """With a run-time value around the elements, and between them."""
    low, high = [window.before for window in windows], [window.after for window in windows]
    shape = [a + n + max(n - 1, 0) * gap + b for a, n, gap, b in zip(low, static(x.shape), gaps, high)]
    widths = {"edge_padding_low": low, "edge_padding_high": high, "interior_padding": gaps}
    result: Tensor = emit("stablehlo.pad", x, fill, like=Like(shape, x.dtype), **widths)
    return result
