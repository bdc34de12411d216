"""Codes of a few bits, packed into words."""

from __future__ import annotations

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Decline,
    DType,
    Op,
    Tensor,
    constant,
    flatten,
    i32,
    moveaxis,
    pad,
    quotient,
    require,
    static,
    sum,
    u8,
)
from legalize_fix.tensor.lib.packing import regroup


def _digits(bits: int | None, radix: int | None, group_size: int | None) -> tuple[int, int, int]:
    """The radix, the digits in a group, and the bits that a group takes."""
    if bits and radix is None and group_size is None:
        require(0 < bits <= 32, f"a code takes {bits} bits")
        return 1 << bits, 1, bits
    if bits or not radix or not group_size:
        raise Decline("it needs either `bits`, or `radix` and `group_size`")
    require(radix > 1 and 0 < group_size <= 64, f"no word holds {group_size} digits of the radix {radix}")
    width = (radix**group_size - 1).bit_length()
    require(width < 32, f"a group takes {width} bits, and not every target computes on more than 31")
    return radix, group_size, width


@rule("onnx.Pack")
def pack(
    codes: Tensor,
    *,
    bits: int | None = None,
    radix: int | None = None,
    group_size: int | None = None,
    axis: int = -1,
    output_type: DType = u8,
) -> Tensor:
    """Shift and mask the codes into words. A group of digits may take up to 31 bits."""
    radix, digits, width = _digits(bits, radix, group_size)
    codes = moveaxis(codes.to(i32), axis, -1)
    groups = -(-codes.shape[-1] // digits)
    if digits > 1:
        grouped = pad(codes, [(0, -codes.shape[-1] % digits)]).reshape(*codes.shape[:-1], groups, digits)
        codes = sum(grouped * constant([radix**n for n in range(digits)], i32), -1)
    words = regroup(codes, width, output_type.bits, -(-groups * width // output_type.bits))
    return moveaxis(words, -1, axis).to(output_type)


@rule("onnx.Unpack")
def unpack(
    op: Op,
    words: Tensor,
    count: int | Tensor,
    *,
    bits: int | None = None,
    radix: int | None = None,
    group_size: int | None = None,
    axis: int = -1,
) -> Tensor:
    """Shift and mask the codes out of their words.

    The count must be a constant, or be stated by the result's type. A group of digits may take up to 31 bits.
    """
    radix, digits, width = _digits(bits, radix, group_size)
    if isinstance(count, Tensor):
        [count] = static([(op.result_types[0].shape or [None] * words.ndim)[axis]])
    codes = regroup(moveaxis(words.to(i32), axis, -1), words.dtype.bits, width, -(-count // digits))
    if digits > 1:
        shifted = quotient(codes[..., None], constant([radix**n for n in range(digits)], i32))
        codes = flatten(shifted - quotient(shifted, radix) * radix, -2)[..., :count]
    return moveaxis(codes, -1, axis).to(u8)
