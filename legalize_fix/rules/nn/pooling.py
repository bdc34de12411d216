"""ATen's pooling over 1, 2 or 3 axes, its inverses and its gradients."""

from __future__ import annotations

from collections.abc import Sequence

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Op,
    Results,
    Size,
    Tensor,
    at_least_f32,
    clip,
    expand_dims,
    flatten,
    full,
    i32,
    iota,
    product,
    require,
    take_along_axis,
    to_index,
    trunc,
    where,
)
from legalize_fix.tensor.lib.pooling import (
    Bins,
    adaptive,
    adaptive_average,
    average_pool,
    fitted,
    max_pool,
    sliding,
    window_sizes,
)
from legalize_fix.tensor.lib.scatter import Reduction, scatter
from legalize_fix.tensor.lib.windows import aten_windows, overlap_add, patches, per_axis, spatial_rank


def _named(pattern: str, ranks: Sequence[int] = (1, 2, 3)) -> list[str]:
    return [f"torch.aten.{pattern.format(rank)}" for rank in ranks]


@rule(
    *names("""aten.max_pool1d aten.max_pool2d aten.max_pool3d aten.max_pool1d_with_indices
        aten.max_pool2d_with_indices aten.max_pool3d_with_indices""")
)
@at_least_f32
def max_pooling(
    op: Op,
    x: Tensor,
    kernel: Sequence[int],
    stride: Sequence[int] = (),
    padding: Sequence[int] = (),
    dilation: Sequence[int] = (),
    ceil_mode: bool = False,
) -> Results:
    """Gather each window and take its maximum, one axis at a time.

    The index is that of the first maximum, or of the last NaN, as in PyTorch.
    """
    rank = spatial_rank(op.name)
    return max_pool(x, sliding(aten_windows(rank, kernel, stride, padding, dilation), x.shape[-rank:], ceil_mode))


@rule("torch.aten.avg_pool1d", "torch.aten.avg_pool2d", "torch.aten.avg_pool3d")
@at_least_f32
def average_pooling(
    op: Op,
    x: Tensor,
    kernel: Sequence[int],
    stride: Sequence[int] = (),
    padding: Sequence[int] = (),
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Tensor:
    """Add up each window, one axis at a time, and divide by its size or by `divisor_override`."""
    require(divisor_override != 0, "divisor_override is 0")
    windows = aten_windows(spatial_rank(op.name), kernel, stride, padding)
    return average_pool(x, windows, ceil_mode, count_include_pad, divisor_override)


@rule("torch.aten.adaptive_max_pool1d", "torch.aten.adaptive_max_pool2d", "torch.aten.adaptive_max_pool3d")
@at_least_f32
def adaptive_max_pooling(op: Op, x: Tensor, output_size: Sequence[int]) -> Results:
    """Cut each axis into equal parts, widened to whole elements, and take the maximum of each."""
    return max_pool(x, [*map(adaptive, per_axis(output_size, spatial_rank(op.name)))])


@rule(
    *names("""aten.adaptive_avg_pool1d aten.adaptive_avg_pool2d aten.adaptive_avg_pool3d aten._adaptive_avg_pool2d
        aten._adaptive_avg_pool3d""")
)
@at_least_f32
def adaptive_average_pooling(op: Op, x: Tensor, output_size: Sequence[int]) -> Tensor:
    """Cut each axis into equal parts, widened to whole elements, and take the mean of each."""
    return adaptive_average(x, per_axis(output_size, spatial_rank(op.name)))


@rule("torch.aten.fractional_max_pool2d", "torch.aten.fractional_max_pool3d")
@at_least_f32
def fractional_max_pooling(
    op: Op, x: Tensor, kernel: Sequence[int], output_size: Sequence[int], samples: Tensor
) -> Results:
    """Place the windows of each channel as its random samples say, and take their maxima.

    The samples are an operand, so the result is not random.
    """
    rank = spatial_rank(op.name)
    planes = flatten(x, 0, -rank - 1)
    shifts = flatten(samples, 0, 1)[: int(planes.shape[0])]
    order = (1, 0) if rank == 2 else (0, 1, 2)  # in 2-D, PyTorch gives the first sample to the last axis
    bins = map(_fractional, per_axis(kernel, rank), per_axis(output_size, rank), (shifts[:, i : i + 1] for i in order))
    return [each.reshape(*x.shape[:-rank], *each.shape[1:]) for each in max_pool(planes, [*bins])]


def _fractional(size: int, count: int, shift: Tensor) -> Bins:
    def bins(x: Tensor, axis: int, _fill: float) -> Tensor:
        last = int(x.shape[axis]) - size
        require(last >= count - 1, f"{count} windows of {size} do not fit an axis of {x.shape[axis]}")
        step, place = last / max(count - 1, 1), iota(count, shift.dtype)
        starts = where(place == count - 1, last, trunc((place + shift) * step) - trunc(shift * step))
        members = (to_index(clip(starts, 0, last))[..., None] + iota(size)).reshape(-1, *[1] * (axis - 1), count * size)
        taken = take_along_axis(x, members[(..., *[None] * (x.ndim - axis - 1))], axis)
        return taken.reshape(*taken.shape[:axis], count, size, *taken.shape[axis + 1 :])

    return bins


@rule("torch.aten.max_unpool2d", "torch.aten.max_unpool3d")
def max_unpooling(x: Tensor, indices: Tensor, output_size: Sequence[Size], *_stride_and_padding: object) -> Tensor:
    """Scatter the values into zeros, at their indices. Of several with one index, the last wins."""
    return _into_planes(x, indices, output_size, "replace")


@rule("torch.aten.adaptive_max_pool2d_backward", "torch.aten.adaptive_max_pool3d_backward")
def adaptive_max_pooling_gradient(op: Op, gradient: Tensor, x: Tensor, indices: Tensor) -> Tensor:
    """Add each gradient at the index of its maximum."""
    return _into_planes(gradient, indices, x.shape[-spatial_rank(op.name) :], "add")


def _into_planes(x: Tensor, indices: Tensor, lengths: Sequence[Size], reduction: Reduction) -> Tensor:
    leading = x.shape[: -len(lengths)]
    values, places = (each.reshape(product(leading), product(x.shape[len(leading) :])) for each in (x, indices))
    zeros = full([product(leading), product(lengths)], 0, x.dtype)
    return scatter(zeros, places, values, 1, reduction).reshape(*leading, *lengths)


@rule("torch.aten.max_pool2d_with_indices_backward", "torch.aten.max_pool3d_with_indices_backward")
@at_least_f32
def max_pooling_gradient(
    op: Op,
    gradient: Tensor,
    x: Tensor,
    kernel: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    indices: Tensor,
) -> Tensor:
    """Give each gradient to the element of its window that the index names, and add the windows back.

    It needs no scatter, since an index from the forward op lies in its own window.
    """
    rank = spatial_rank(op.name)
    lengths, tap_axis = x.shape[-rank:], -rank - 1
    windows = fitted(aten_windows(rank, kernel, stride, padding, dilation), lengths, ceil_mode)
    is_chosen = patches(iota(product(lengths), i32).reshape(*lengths), windows, -1) == expand_dims(indices, tap_axis)
    return overlap_add(where(is_chosen, expand_dims(gradient, tap_axis), 0), windows, lengths)


@rule("torch.aten.avg_pool2d_backward", "torch.aten.avg_pool3d_backward")
@at_least_f32
def average_pooling_gradient(
    op: Op,
    gradient: Tensor,
    x: Tensor,
    kernel: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int | None,
) -> Tensor:
    """Share each gradient equally among the elements of its window, and add the windows back."""
    rank = spatial_rank(op.name)
    lengths, windows = x.shape[-rank:], aten_windows(rank, kernel, stride, padding)
    share = gradient / (divisor_override or window_sizes(windows, lengths, ceil_mode, count_include_pad, x.dtype))
    shape = (*share.shape[:-rank], product(window.size for window in windows), *share.shape[-rank:])
    return overlap_add(expand_dims(share, -rank - 1).broadcast_to(*shape), fitted(windows, lengths, ceil_mode), lengths)
