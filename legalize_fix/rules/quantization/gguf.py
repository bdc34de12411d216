"""Weights in the block formats of GGUF files. A decoder takes [blocks, bytes], and gives each block's numbers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from legalize_fix.rules import rule
from legalize_fix.tensor import DType, Tensor, concatenate, constant, f32, flatten, i32, require, take, where
from legalize_fix.tensor.lib.packing import bit_fields

_NONLINEAR = [-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113]
_TWICE_E2M1 = [0, 1, 2, 3, 4, 6, 8, 12, 0, -1, -2, -3, -4, -6, -8, -12]


def _looked_up(table: ArrayLike, codes: Tensor) -> Tensor:
    return take(constant(table, f32), codes, 0)


def _float(pattern: Tensor, is_negative: Tensor, mantissa: int, bias: int) -> Tensor:
    """The IEEE number whose bits, but for the sign, are `pattern`. TOSA cannot reinterpret them."""
    exponent, fraction, last = pattern >> mantissa, pattern & ((1 << mantissa) - 1), 2 * bias + 1
    significand = where(exponent == 0, fraction, fraction + (1 << mantissa)).to(f32) * 2.0**-mantissa
    magnitude = significand * _looked_up([*2.0 ** (np.arange(last).clip(1) - bias), math.inf], exponent)
    return where((exponent == last) & (fraction != 0), math.nan, where(is_negative, -magnitude, magnitude))


def _half(block: Tensor, at: int = 0) -> Tensor:
    low, high = block[:, at : at + 1], block[:, at + 1 : at + 2]
    return _float(low | (high & 127) << 8, high > 127, 10, 15)


def _signed(octets: Tensor) -> Tensor:
    return (octets ^ 128) - 128


def _planes(octets: Tensor, bits: int, run: int) -> Tensor:
    """In each run of bytes, the lowest field of every byte comes first, then the next of every byte, and so on."""
    return flatten(bit_fields(octets.reshape(octets.shape[0], octets.shape[1] // run, run), bits), 1)


def _scaled(codes: Tensor, scales: Tensor, offsets: Tensor | None = None) -> Tensor:
    """A block's codes fall into as many equal groups as it has scales."""
    groups = codes.to(f32).reshape(*scales.shape, codes.shape[1] // scales.shape[1]) * scales[..., None]
    return groups if offsets is None else groups - offsets[..., None]


def _five_bits(octets: Tensor) -> Tensor:
    return _planes(octets[:, 4:], 4, 16) | _planes(octets[:, :4], 1, 1) << 4


def _q2_k(block: Tensor) -> Tensor:
    scales = block[:, :16]
    return _scaled(_planes(block[:, 16:80], 2, 32), _half(block, 80) * (scales & 15), _half(block, 82) * (scales >> 4))


def _q3_k(block: Tensor) -> Tensor:
    codes = (_planes(block[:, 32:96], 2, 32) | _planes(block[:, :32], 1, 32) << 2) - 4
    scales = (_planes(block[:, 96:104], 4, 8) | _planes(block[:, 104:108], 2, 4) << 4) - 32
    return _scaled(codes, _half(block, 108) * scales)


def _q4_k(block: Tensor, *, fifth_bit: bool = False) -> Tensor:
    def six_bits(first: Tensor, nibbles: Tensor) -> Tensor:
        """The last four values have their top bits in the bytes of the first four."""
        return concatenate([first & 63, nibbles | (first >> 6) << 4], 1)

    codes, shared = _planes(block[:, -128:], 4, 32), block[:, 12:16]
    codes = codes | _planes(block[:, 16:48], 1, 32) << 4 if fifth_bit else codes
    scales, offsets = six_bits(block[:, 4:8], shared & 15), six_bits(block[:, 8:12], shared >> 4)
    return _scaled(codes, _half(block) * scales, _half(block, 2) * offsets)


def _q6_k(block: Tensor) -> Tensor:
    codes = (_planes(block[:, :128], 4, 64) | _planes(block[:, 128:192], 2, 32) << 4) - 32
    return _scaled(codes, _half(block, 208) * _signed(block[:, 192:208]))


def _q8_k(block: Tensor) -> Tensor:
    pattern = block[:, :1] | block[:, 1:2] << 8 | block[:, 2:3] << 16 | (block[:, 3:4] & 127) << 24
    return _float(pattern, block[:, 3:4] > 127, 23, 127) * _signed(block[:, 4:260])


def _iq4_xs(block: Tensor) -> Tensor:
    scales = (_planes(block[:, 4:8], 4, 1) | _planes(block[:, 2:4], 2, 1) << 4) - 32
    return _scaled(_looked_up(_NONLINEAR, _planes(block[:, 8:], 4, 16)), _half(block) * scales)


def _tq1_0(block: Tensor) -> Tensor:
    """A byte is a fraction of 256, and its codes are that fraction's digits in base 3."""
    runs = [(block[:, :32], 5), (block[:, 32:48], 5), (block[:, 48:52], 4)]
    shifted = [flatten(run[:, None] * constant(3 ** np.arange(digits)[:, None], i32), 1) for run, digits in runs]
    return _half(block, 52) * (((concatenate(shifted, 1) & 255) * 3 >> 8) - 1)


def _mxfp4(block: Tensor) -> Tensor:
    return _looked_up(2.0 ** np.arange(-128, 128), block[:, :1]) * _looked_up(_TWICE_E2M1, _planes(block[:, 1:], 4, 16))


def _nvfp4(block: Tensor) -> Tensor:
    exponent, fraction = np.divmod(np.arange(256) % 128, 8)
    halved_e4m3 = np.ldexp(fraction + 8.0 * (exponent > 0), exponent.clip(1) - 11) * (np.arange(256) != 127)
    return _scaled(_looked_up(_TWICE_E2M1, _planes(block[:, 4:], 4, 8)), _looked_up(halved_e4m3, block[:, :4]))


# The numbers in a block, its bytes, and its decoder.
_FORMATS: dict[str, tuple[int, int, Callable[[Tensor], Tensor]]] = {
    "q1_0": (128, 18, lambda b: _half(b) * (2 * _planes(b[:, 2:], 1, 1) - 1)),
    "q2_0": (64, 18, lambda b: _half(b) * (_planes(b[:, 2:], 2, 1) - 1)),
    "q4_0": (32, 18, lambda b: _half(b) * (_planes(b[:, 2:], 4, 16) - 8)),
    "q4_1": (32, 20, lambda b: _half(b) * _planes(b[:, 4:], 4, 16) + _half(b, 2)),
    "q5_0": (32, 22, lambda b: _half(b) * (_five_bits(b[:, 2:]) - 16)),
    "q5_1": (32, 24, lambda b: _half(b) * _five_bits(b[:, 4:]) + _half(b, 2)),
    "q8_0": (32, 34, lambda b: _half(b) * _signed(b[:, 2:])),
    "q8_1": (32, 36, lambda b: _half(b) * _signed(b[:, 4:])),
    "q2_k": (256, 84, _q2_k),
    "q3_k": (256, 110, _q3_k),
    "q4_k": (256, 144, _q4_k),
    "q5_k": (256, 176, partial(_q4_k, fifth_bit=True)),
    "q6_k": (256, 210, _q6_k),
    "q8_k": (256, 292, _q8_k),
    "iq4_nl": (32, 18, lambda b: _half(b) * _looked_up(_NONLINEAR, _planes(b[:, 2:], 4, 16))),
    "iq4_xs": (256, 136, _iq4_xs),
    "tq1_0": (256, 54, _tq1_0),
    "tq2_0": (256, 66, lambda b: _half(b, 64) * (_planes(b[:, :64], 2, 32) - 1)),
    "mxfp4": (32, 17, _mxfp4),
    "nvfp4": (64, 36, _nvfp4),
}


@rule("onnx.DequantizePacked")
def dequantize_gguf(octets: Tensor, *, format: str, shape: Sequence[int], output_dtype: DType = f32) -> Tensor:
    """Decode all the blocks at once, with shifts, masks and small tables.

    The IQ1, IQ2 and IQ3 formats are declined: they need GGML's large codebooks.
    """
    name = format.removeprefix("gguf:")
    require(name in _FORMATS and name != format, f"the format {format} is not implemented")
    numbers, size, decode = _FORMATS[name]
    return decode(octets.to(i32).reshape(math.prod(shape) // numbers, size)).reshape(*shape).to(output_dtype)
