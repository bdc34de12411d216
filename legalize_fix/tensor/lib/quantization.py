"""Affine quantization. One code more or less is a wrong answer, so ties and sums are exact here."""

from __future__ import annotations

from legalize_fix.ir.types import DType, f32, i32, u8
from legalize_fix.tensor.core import Operand, Tensor, as_tensor, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import clip, divide_exactly, maximum, minimum, rint
from legalize_fix.tensor.layout import along, repeat, slice_along
from legalize_fix.tensor.lib.broadcasting import aligned_to
from legalize_fix.tensor.reductions import amax, amin
from legalize_fix.tensor.sizes import agree, show


def spread(parameter: Tensor, x: Tensor, axis: int, block_size: int = 0) -> Tensor:
    """A scale or a zero point for the whole of `x`, for each place on an axis, or for each block of places."""
    if parameter.size == 1:
        return parameter.reshape()
    if not block_size:
        require(parameter.ndim == 1, f"a scale or zero point of shape {show(parameter.shape)} needs a block size")
        return aligned_to(along(parameter, axis, x.ndim), x.shape)
    repeated = slice_along(repeat(parameter, block_size, axis), axis, 0, int(x.shape[axis]))
    require(
        agree(repeated.shape, x.shape), f"{show(parameter.shape)} blocks of {block_size} do not fit {show(x.shape)}"
    )
    return repeated


def centered(codes: Tensor, zero_point: Operand | None) -> Tensor:
    """Codes less their zero point: si32 for integers, which do not wrap there, and otherwise f32."""
    dtype = f32 if codes.dtype.is_float or (isinstance(zero_point, Tensor) and zero_point.dtype.is_float) else i32
    if isinstance(zero_point, Tensor) and zero_point.dtype.is_integer:
        zero_point = zero_point.to(i32)
    return codes.to(dtype) if zero_point is None else codes.to(dtype) - as_tensor(zero_point, dtype)


def dequantize(codes: Tensor, scale: Operand, zero_point: Operand | None) -> Tensor:
    return centered(codes, zero_point).to(f32) * as_tensor(scale, f32)


def as_f32(x: Operand) -> Tensor:
    """For a zero point or a bound, which 32 bits hold."""
    return centered(x, None).to(f32) if isinstance(x, Tensor) else as_tensor(x, f32)


def nearest_code(steps: Tensor, zero_point: Operand | None) -> Tensor:
    """As an f32 that is not yet bounded. A tie goes to the even number before the zero point is added."""
    return rint(steps) if zero_point is None else rint(steps) + as_f32(zero_point)


def saturate(codes: Tensor, dtype: DType) -> Tensor:
    require(dtype.is_integer and dtype.bits <= 16, f"codes of type {dtype} are not implemented")
    return clip(codes, dtype.lowest, dtype.highest).to(i32).to(dtype)


def quantize(x: Tensor, scale: Operand, zero_point: Operand | None, dtype: DType) -> Tensor:
    return saturate(nearest_code(divide_exactly(x, scale), zero_point), dtype)


def quantize_dynamically(x: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The codes, the scale and the zero point that spread a byte over the range of `x` and zero."""
    low, high = minimum(amin(x), 0), maximum(amax(x), 0)
    scale = where(high == low, 1, divide_exactly(high - low, u8.highest))
    zero_point = rint(clip(divide_exactly(-low, scale), 0, u8.highest))
    return quantize(x, scale, zero_point, u8), scale, saturate(zero_point, u8)
