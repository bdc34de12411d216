"""PyTorch's quantization on plain tensors: fake quantization, the ops of PT2E, and products of int8 weights."""

from __future__ import annotations

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import DType, Operand, Results, Tensor, clip, f32, f64, i32, minimum, require, rint, where
from legalize_fix.tensor.elementary import divide_exactly
from legalize_fix.tensor.lib.quantization import as_f32, dequantize, nearest_code, spread
from legalize_fix.tensor.precision import require_full_precision


def _decomposed(name: str, *overloads: str) -> list[str]:
    return [f"torch.quantized_decomposed.{name}{suffix}" for suffix in ("", *(f".{each}" for each in overloads))]


def _steps(x: Tensor, scale: Tensor | float) -> Tensor:
    """PyTorch multiplies by the scale's reciprocal, which decides some ties differently from a division."""
    if not isinstance(scale, Tensor):
        return x.to(f32) * (1 / scale)
    if scale.dtype != f64 or not scale.ndim:
        return x.to(f32) * divide_exactly(1, scale)
    require_full_precision(f64, "it rounds a product in f64 to a code")
    return x * (1 / scale)


def _single(parameter: Tensor | float) -> Tensor | float:
    return parameter.reshape() if isinstance(parameter, Tensor) else parameter


def _stored(codes: Tensor, low: Operand, high: Operand, dtype: DType) -> Tensor:
    require(dtype.bits <= 16, f"codes of type {dtype} are not implemented")
    bounded = clip(codes, as_f32(low), as_f32(high))
    return bounded.to(i32).to(dtype) if dtype.is_integer else bounded.to(dtype)


def _faked(x: Tensor, scale: Tensor | float, zero_point: Tensor | float, low: int, high: int) -> list[Tensor]:
    require(x.dtype != f64, "it is in f64")
    scale, is_fractional = as_f32(scale), isinstance(zero_point, Tensor) and zero_point.dtype.is_float
    steps = _steps(x, scale)
    codes = rint(steps + as_f32(zero_point)) if is_fractional else nearest_code(steps, zero_point)
    bounded = where(codes >= low, minimum(codes, high), low)  # NaN becomes the lowest code
    return [(bounded - as_f32(zero_point)) * scale, bounded == codes]


@rule(
    *names("""aten.fake_quantize_per_tensor_affine aten.fake_quantize_per_tensor_affine.tensor_qparams
        aten.fake_quantize_per_tensor_affine_cachemask""")
)
def fake_quantize_per_tensor(
    x: Tensor, scale: Tensor | float, zero_point: Tensor | int, low: int, high: int
) -> Results:
    """Round to the nearest code and scale back. The second result says which values lay within the codes' range."""
    return _faked(x, _single(scale), _single(zero_point), low, high)


@rule("torch.aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams")
def fake_quantize_if_enabled(
    x: Tensor, scale: Tensor, zero_point: Tensor, enabled: Tensor, low: int, high: int
) -> Results:
    """Do as `fake-quantize-per-tensor` does, or pass the values through if it is switched off."""
    faked, within = _faked(x, scale.reshape(), zero_point.reshape(), low, high)
    is_on = enabled.reshape() >= 1
    return [where(is_on, faked, x), within | ~is_on]


@rule("torch.aten.fake_quantize_per_channel_affine", "torch.aten.fake_quantize_per_channel_affine_cachemask")
def fake_quantize_per_channel(x: Tensor, scale: Tensor, zero_point: Tensor, axis: int, low: int, high: int) -> Results:
    """Round to the nearest code and scale back, with a scale and a zero point for each place on an axis."""
    return _faked(x, spread(scale, x, axis), spread(zero_point, x, axis), low, high)


@rule(
    *names("""torch.quantized_decomposed.quantize_per_tensor torch.quantized_decomposed.quantize_per_tensor.tensor
        torch.quantized_decomposed.quantize_per_tensor.tensor2""")
)
def quantize_per_tensor(
    x: Tensor, scale: float | Tensor, zero_point: int | Tensor, low: int | Tensor, high: int | Tensor, dtype: DType
) -> Tensor:
    """Multiply by the scale's reciprocal, round ties to even, add the zero point and clamp."""
    return _stored(nearest_code(_steps(x, _single(scale)), _single(zero_point)), _single(low), _single(high), dtype)


@rule("torch.quantized_decomposed.quantize_per_channel")
def quantize_per_channel(
    x: Tensor, scale: Tensor, zero_point: Tensor, axis: int, low: int, high: int, dtype: DType
) -> Tensor:
    """Quantize with a scale and a zero point for each place on an axis."""
    return _stored(nearest_code(_steps(x, spread(scale, x, axis)), spread(zero_point, x, axis)), low, high, dtype)


@rule("torch.quantized_decomposed.quantize_per_token", "torch.quantized_decomposed.quantize_per_channel_group")
def quantize_per_group(
    x: Tensor, scale: Tensor, zero_point: Tensor, low: int, high: int, dtype: DType, _group_size: int | None = None
) -> Tensor:
    """Quantize equal runs of the last axis, each with its own scale. These add the zero point before they round."""
    require(not x.dtype.is_narrow_float, f"PyTorch rounds the intermediate values to {x.dtype}")
    steps = _steps(x.reshape(scale.size, -1), scale.reshape(-1, 1))
    return _stored(rint(steps + as_f32(zero_point.reshape(-1, 1))), low, high, dtype).reshape(*x.shape)


@rule(
    *names("""torch.quantized_decomposed.dequantize_per_tensor
        torch.quantized_decomposed.dequantize_per_tensor.tensor
        torch.quantized_decomposed.dequantize_per_tensor.tensor2""")
)
def dequantize_per_tensor(codes: Tensor, scale: float | Tensor, zero_point: int | Tensor, *_types: object) -> Tensor:
    """Subtract the zero point and multiply by the scale."""
    return dequantize(codes, _single(scale), _single(zero_point))


@rule("torch.quantized_decomposed.dequantize_per_channel")
def dequantize_per_channel(
    codes: Tensor, scale: Tensor, zero_point: Tensor | None, axis: int, *_types: object
) -> Tensor:
    """Dequantize with a scale and a zero point for each place on an axis."""
    return dequantize(
        codes, spread(scale, codes, axis), None if zero_point is None else spread(zero_point, codes, axis)
    )


@rule(
    *names("""torch.quantized_decomposed.dequantize_per_token
        torch.quantized_decomposed.dequantize_per_channel_group""")
)
def dequantize_per_group(codes: Tensor, scale: Tensor, zero_point: Tensor | None, *_types: object) -> Tensor:
    """Dequantize equal runs of the last axis, each with its own scale and zero point."""
    zero_point = None if zero_point is None else zero_point.reshape(-1, 1)
    return dequantize(codes.reshape(scale.size, -1), scale.reshape(-1, 1), zero_point).reshape(*codes.shape)


@rule("torch.aten._weight_int8pack_mm")
def int8_weight_matmul(x: Tensor, weight: Tensor, scales: Tensor) -> Tensor:
    """Multiply by the transposed codes in f32, and scale each column."""
    return x.to(f32) @ weight.to(f32).mT * scales.to(f32)
