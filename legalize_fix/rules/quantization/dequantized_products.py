"""The products and convolutions of a QDQ model, on the codes that their operands were dequantized from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from legalize_fix.rules import Step, rule
from legalize_fix.rules.quantization.onnx import conv_integer, matmul_integer
from legalize_fix.tensor import Decline, Op, Tensor, along, axis_of, f32, require
from legalize_fix.tensor.lib.convolution import with_bias


@dataclass(frozen=True)
class _Codes:
    codes: Tensor
    scale: Tensor
    zero_point: Tensor | None = None


def _has_dequantized_factors(op: Op) -> bool:
    """Where both factors come from `DequantizeLinear`."""
    return all((producer := op.producer(n)) and producer.name == "onnx.DequantizeLinear" for n in (0, 1))


def _codes_of(op: Op, position: int, channels: int | None) -> _Codes:
    """They may have a scale for each place on the axis `channels`, which is not summed over."""
    producer = op.producer(position)
    if producer is None or producer.attribute("block_size"):
        raise Decline("it is quantized in blocks")
    codes, scale, *zero_point = producer.operands
    is_per_channel = (
        channels is not None and axis_of(producer.attribute("axis", 1), codes.ndim) == channels % codes.ndim
    )
    require(codes.dtype.bits == 8 and codes.dtype.is_integer, f"its codes are {codes.dtype}")
    require(scale.size == 1 or is_per_channel, "it has scales along an axis that is summed over")
    return _Codes(codes, scale.to(f32), *zero_point)


@rule("onnx.MatMul", when=_has_dequantized_factors, step=Step.LAST_RESORT)
def multiply_codes(op: Op, _a: Tensor, b: Tensor) -> Tensor:
    """Multiply the codes in integers, and scale the sums."""
    require(b.ndim > 1, "the second factor is a vector")
    left, right = _codes_of(op, 0, None), _codes_of(op, 1, -1)
    sums = matmul_integer(left.codes, right.codes, left.zero_point, right.zero_point)
    return sums.to(f32) * (left.scale.reshape() * right.scale.reshape(right.scale.size))


@rule("onnx.Conv", when=_has_dequantized_factors, step=Step.LAST_RESORT)
def convolve_codes(op: Op, x: Tensor, _weight: Tensor, bias: Tensor | None = None, **attributes: Any) -> Tensor:
    """Convolve the codes in integers, and scale the sums."""
    image, filters = _codes_of(op, 0, None), _codes_of(op, 1, 0)
    sums = conv_integer(image.codes, filters.codes, image.zero_point, filters.zero_point, **attributes)
    return with_bias(sums.to(f32) * along(image.scale.reshape() * filters.scale, 1, x.ndim), bias)
