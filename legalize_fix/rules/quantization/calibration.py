"""The ops of PT2E's dynamic quantization that choose a scale and a zero point from the data."""

from __future__ import annotations

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Axes,
    DType,
    Results,
    Tensor,
    amax,
    amin,
    clip,
    f32,
    full,
    i8,
    i32,
    maximum,
    minimum,
    require,
    rint,
    u8,
    where,
)
from legalize_fix.tensor.elementary import divide_exactly

_LEAST_SCALE_PER_TOKEN = 1e-5


def _range_with_zero(x: Tensor, axes: Axes) -> tuple[Tensor, Tensor]:
    require(x.dtype == f32, f"PyTorch rounds the intermediate values to {x.dtype}")
    return minimum(amin(x, axes, keepdims=True), 0), maximum(amax(x, axes, keepdims=True), 0)


@rule("torch.quantized_decomposed.choose_qparams.tensor")
def choose_affine_parameters(x: Tensor, low: int, high: int, least_scale: float, _dtype: DType) -> Results:
    """Spread the tensor's range, with zero in it, over the codes."""
    lowest, highest = _range_with_zero(x, None)
    scale = maximum(divide_exactly(highest - lowest, high - low), least_scale)
    zero_point = clip(low - rint(divide_exactly(lowest, scale)), low, high)
    return scale.reshape(1), zero_point.to(i32).reshape(1)


@rule("torch.quantized_decomposed.choose_qparams_symmetric.tensor")
def choose_symmetric_parameters(x: Tensor, low: int, high: int, least_scale: float, dtype: DType) -> Results:
    """Spread the largest magnitude over half of the codes."""
    lowest, highest = _range_with_zero(x, None)
    scale = maximum(divide_exactly(maximum(-lowest, highest), (high - low) / 2), least_scale)
    return scale.reshape(1), full([1], 128 if dtype == u8 else 0, i32)


@rule("torch.quantized_decomposed.choose_qparams_per_token")
def choose_parameters_per_token(x: Tensor, dtype: DType) -> Results:
    """Spread the largest magnitude of each row over the positive codes of int8."""
    require(dtype == i8, f"it has codes of type {dtype}, and PyTorch only has int8")
    lowest, highest = _range_with_zero(x, -1)
    scale = divide_exactly(maximum(maximum(-lowest, highest), _LEAST_SCALE_PER_TOKEN), i8.highest)
    return scale, full(scale.shape, 0, i32)


@rule(
    *names("""torch.quantized_decomposed.choose_qparams_per_token_asymmetric
        torch.quantized_decomposed._choose_qparams_per_token_asymmetric_impl""")
)
def choose_affine_parameters_per_token(x: Tensor, _dtype: DType) -> Results:
    """Spread the range of each row over the codes of int8. The end of the range that is nearer to zero is met."""
    low, high = i8.lowest, i8.highest
    lowest, highest = _range_with_zero(x, -1)
    scale = maximum(divide_exactly(highest - lowest, high - low), f32.epsilon)
    first, last = divide_exactly(lowest, scale), divide_exactly(highest, scale)
    zero_point = where((low + first) + (high + last) > 0, low - first, high - last)
    return scale, rint(clip(zero_point, low, high)).to(i32)
