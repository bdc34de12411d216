"""The attention op of decoders that were built for ONNX Runtime, in the domain com.microsoft."""

from __future__ import annotations

from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Decline,
    Like,
    Op,
    Results,
    Size,
    Tensor,
    as_tensor,
    emit,
    full,
    i64,
    iota,
    maximum,
    require,
    sigmoid,
    split,
    take,
    take_along_axis,
    where,
)
from legalize_fix.tensor.lib.attention import (
    after,
    attend,
    attention_weights,
    fitted_mask,
    for_all_keys,
    joint_mask,
    masked,
    merge_heads,
    rotate,
    scaled_logits,
    share_heads,
    soft_capped,
    split_heads,
    window_mask,
)
from legalize_fix.tensor.lib.scans import logsumexp


@rule("onnx.GroupQueryAttention")
def group_query_attention(
    op: Op,
    query: Tensor,
    key: Tensor | None,
    value: Tensor | None,
    past_key: Tensor | None,
    past_value: Tensor | None,
    last_positions: Tensor,
    total_length: Tensor,
    cos: Tensor | None = None,
    sin: Tensor | None = None,
    positions: Tensor | None = None,
    bias: Tensor | None = None,
    sinks: Tensor | None = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    causal: bool = True,
    local_window_size: int = -1,
    scale: float = 0.0,
    softcap: float = 0.0,
    smooth_softmax: int = 0,
    do_rotary: bool = False,
    rotary_interleaved: bool = False,
    qk_output: Literal[0] = 0,
) -> Results:
    """Write a decoder's fused attention as a rotary embedding, a cache update and ATen's attention.

    Each sample's new tokens go after its own cached ones, and the cache beyond them is 0. With a softcap or
    attention sinks it is written as matrix products. Quantized and window-sized caches, built-in norms and
    padded chunks are declined.
    """
    if key is None or value is None:
        packed = split_heads(query, num_heads + 2 * kv_num_heads)
        query, key, value = split(packed, [num_heads, kv_num_heads, kv_num_heads], 1)
    else:
        query, key, value = map(split_heads, (query, key, value), (num_heads, kv_num_heads, kv_num_heads))
    queries, total_length = query.shape[2], total_length.to(i64).reshape()
    lengths = last_positions.to(i64).reshape(query.shape[0], 1, 1, 1) + 1
    cached = maximum(lengths - queries, 0)  # a first prompt may be padded on the right

    if do_rotary:
        if cos is None or sin is None:
            raise Decline("it has do_rotary, and no tables of angles")
        if positions is None:
            positions = cached[:, 0, 0] + iota(queries)
        else:
            positions = where(total_length == queries, positions[0, 0] + iota(queries), positions)
        angles, features = (take(cos, positions, 0), take(sin, positions, 0)), 2 * int(cos.shape[1])
        query, key = (rotate(x, *angles, features, interleaved=rotary_interleaved) for x in (query, key))
    if past_key is not None and past_value is not None:
        slots = _cache_slots(op, past_key.shape[2], total_length)
        key, value = _written(past_key, key, cached, slots), _written(past_value, value, cached, slots)

    keys, left = key.shape[2], local_window_size - 1 if local_window_size > 0 else None
    window = window_mask(queries, keys, cached, left=left, right=0 if causal else None)
    shared_key, shared_value = share_heads(key, num_heads), share_heads(value, num_heads)
    bias = None if bias is None else fitted_mask(for_all_keys(bias, keys), query, shared_key)
    mask = joint_mask(bias, window, iota(keys) < lengths)
    if sinks is None and smooth_softmax == 1:
        sinks = full([num_heads], 0, query.dtype)
    if sinks is None and softcap <= 0:
        return merge_heads(attend(query, shared_key, shared_value, mask, scale=scale or None)), key, value
    logits = masked(soft_capped(scaled_logits(query, shared_key, scale or None), softcap), mask)
    weights = attention_weights(logits, None)
    if sinks is not None:  # a sink is one more logit, which has no value
        weights = weights * sigmoid(logsumexp(logits, -1, keepdims=True) - sinks[:, None, None])
    return merge_heads(weights @ shared_value), key, value


def _cache_slots(op: Op, past_length: Size, total_length: Tensor) -> Tensor:
    """The positions of the new cache, which is the longer of the old one and the whole sequence."""
    for type in op.result_types[1:2]:
        if type.shape and (declared := type.shape[2]) is not None:
            return iota(declared)
    count = maximum(total_length, as_tensor(past_length, i64))
    slots: Tensor = emit("onnx.Range", full((), 0, i64), count, full((), 1, i64), like=Like([None], i64))
    return slots


def _written(past: Tensor, new: Tensor, cached: Tensor, slots: Tensor) -> Tensor:
    """Each sample's `cached` tokens, then its new ones, then zeros."""
    require(past.dtype == new.dtype, f"the cache is quantized to {past.dtype}")
    slots = slots[:, None]
    filled = slots < cached + new.shape[2]
    sources = where(slots < cached, slots, where(filled, slots - cached + past.shape[2], 0))
    return where(filled, take_along_axis(after(past, new), sources, 2), 0)
