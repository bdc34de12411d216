"""Fields of bits in streams of words, with the least significant bit first. Words and fields are held in si32."""

from __future__ import annotations

from functools import reduce
from math import lcm
from operator import or_

import numpy as np

from legalize_fix.ir.types import i32
from legalize_fix.tensor.core import Tensor, constant
from legalize_fix.tensor.layout import flatten, pad, take


def regroup(words: Tensor, old_bits: int, new_bits: int, count: int) -> Tensor:
    """The last axis as one stream of `old_bits` to a word, cut anew into `count` fields of `new_bits`.

    The pattern of cuts repeats, so the tables here are as long as one period. Missing bits are zeros.
    """
    period = lcm(old_bits, new_bits)
    periods, length = -(-count * new_bits // period), period // old_bits
    words = pad(words.to(i32), [(0, periods * length - int(words.shape[-1]))])
    words = words.reshape(*words.shape[:-1], periods, length)
    starts = np.arange(0, period, new_bits)
    pieces = []
    for source in (
        starts // old_bits + np.arange(((starts + new_bits - 1) // old_bits - starts // old_bits).max() + 1)[:, None]
    ):
        low, high = np.maximum(starts, source * old_bits), np.minimum(starts + new_bits, (source + 1) * old_bits)
        overlaps = high > low
        word = words if length == 1 else take(words, constant(np.where(overlaps, source, 0), i32), -1)
        skipped, mask, place = (
            constant(np.where(overlaps, n, 0), i32)
            for n in (low - source * old_bits, (1 << (high - low).clip(0)) - 1, low - starts)
        )
        pieces.append(((word >> skipped) & mask) << place)
    return flatten(reduce(or_, pieces), -2)[..., :count]


def bit_fields(words: Tensor, bits: int) -> Tensor:
    """Each byte's fields of 1, 2, 4 or 8 bits, on a new axis before the last."""
    return (words.to(i32)[..., None, :] >> constant(np.arange(0, 8, bits)[:, None], i32)) & ((1 << bits) - 1)
