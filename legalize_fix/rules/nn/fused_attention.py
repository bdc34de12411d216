"""The kernels that PyTorch picks for attention. An export on a GPU, or after dispatch, names the kernel.

They become ATen's own attention op, so that a target with a fused kernel keeps it. What differs between them
is the layout, where the causal mask is aligned, and the logsumexp that they save for the backward pass.
"""

from __future__ import annotations

from math import inf
from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import Op, Results, Size, Tensor, pad, require, swapaxes, where
from legalize_fix.tensor.lib.attention import (
    attend,
    attention_weights,
    causal_mask,
    fitted_mask,
    joint_mask,
    masked,
    require_no_dropout,
    scaled_logits,
    share_heads,
    window_mask,
    with_common_batch,
)
from legalize_fix.tensor.lib.scans import logsumexp

_NOT_CAUSAL, _FROM_TOP_LEFT, _FROM_BOTTOM_RIGHT = 0, 1, 2


def _kernel(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    dropout_p: float,
    causal: bool,
    scale: float | None,
    *,
    if_masked: float = 0,
) -> tuple[Tensor, Tensor]:
    """The result and each row's logsumexp, which is `if_masked` for a row that is masked entirely."""
    require_no_dropout(dropout_p)
    if query.ndim >= 4:
        key, value = share_heads(key, query.shape[-3]), share_heads(value, query.shape[-3])
    mask = fitted_mask(mask, query, key)
    logits = masked(scaled_logits(query, key, scale), mask)
    totals = logsumexp(masked(logits, causal_mask(*logits.shape[-2:]) if causal else None), -1)
    return attend(query, key, value, mask, causal=causal, scale=scale), where(totals == -inf, if_masked, totals)


def _flash_kernel(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout_p: float,
    scale: float | None,
    left: int | None,
    right: int | None,
) -> tuple[Tensor, Tensor]:
    queries, keys = query.shape[-2], key.shape[-2]
    only_causal = queries == keys and (left, right) == (None, 0)
    mask = None if only_causal else window_mask(queries, keys, keys - queries, left=left, right=right)
    return _kernel(query, key, value, mask, dropout_p, only_causal, scale, if_masked=inf)


def _padded_as_declared(totals: Tensor, op: Op) -> Tensor | None:
    """CUDA's efficient kernel pads its logsumexp to whole blocks, and ROCm's does not. Unasked, it is empty."""
    if not op.used[1]:
        return None
    declared = (op.result_types[1].shape or [None])[-1]
    require(declared is not None, "the logsumexp is used, and its padded size is dynamic")
    return pad(totals, [(0, (declared or 0) - int(totals.shape[-1]))], inf)


@rule("torch.aten._scaled_dot_product_flash_attention_for_cpu")
def flash_attention_for_cpu(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    mask: Tensor | None = None,
    scale: float | None = None,
) -> Results:
    """Spell the CPU's attention kernel as ATen's attention. Its causal mask is aligned at the top left."""
    return _kernel(query, key, value, mask, dropout_p, is_causal, scale)


@rule("torch.aten._scaled_dot_product_flash_attention")
def flash_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    _return_debug_mask: bool = False,
    scale: float | None = None,
) -> Results:
    """Spell FlashAttention as ATen's attention. Its causal mask is aligned at the bottom right.

    The logsumexp is computed only if it is used. Dropout is declined, and so is a use of the random state.
    """
    return _flash_kernel(query, key, value, dropout_p, scale, None, 0 if is_causal else None)


@rule("torch.aten._flash_attention_forward")
def flash_attention_forward(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    query_offsets: None,
    key_offsets: None,
    _most_queries: Size,
    _most_keys: Size,
    dropout_p: float,
    is_causal: bool,
    _return_debug_mask: bool,
    scale: float | None = None,
    window_left: int = -1,
    window_right: int = -1,
) -> Results:
    """FlashAttention in its own layout, [batch, tokens, heads, depth], and with a sliding window.

    Packed sequences of several lengths, ALiBi slopes and paged caches are declined.
    """
    query, key, value = (swapaxes(x, 1, 2) for x in (query, key, value))
    left, right = (None if size < 0 else size for size in (window_left, 0 if is_causal else window_right))
    result, totals = _flash_kernel(query, key, value, dropout_p, scale, left, right)
    return swapaxes(result, 1, 2), totals


@rule("torch.aten._scaled_dot_product_efficient_attention")
def efficient_attention(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None,
    _compute_logsumexp: bool,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
) -> Results:
    """Spell the memory-efficient kernel as ATen's attention. Its causal mask is aligned at the top left.

    The logsumexp is computed only if it is used. Dropout is declined, and so is a use of the random state.
    """
    result, totals = _kernel(query, key, value, bias, dropout_p, is_causal, scale)
    return result, _padded_as_declared(totals, op)


@rule("torch.aten._efficient_attention_forward")
def efficient_attention_forward(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None,
    query_offsets: None,
    key_offsets: None,
    _most_queries: Size | None,
    _most_keys: Size | None,
    dropout_p: float,
    alignment: Literal[0, 1, 2],
    _compute_logsumexp: bool = False,
    scale: float | None = None,
    key_counts: None = None,
    window: int = 0,
) -> Results:
    """The memory-efficient kernel in its own layout, [batch, tokens, heads, depth], with either causal alignment.

    Packed sequences of several lengths are declined.
    """
    require(alignment != _NOT_CAUSAL or window <= 0, "it has a window and no causal mask")
    query, key, value = (swapaxes(x, 1, 2) for x in (query, key, value))
    queries, keys = query.shape[2], key.shape[2]
    only_causal = alignment == _FROM_TOP_LEFT and window <= 0
    if alignment != _NOT_CAUSAL and not only_causal:
        offset = keys - queries if alignment == _FROM_BOTTOM_RIGHT else 0
        bias = joint_mask(
            fitted_mask(bias, query, share_heads(key, query.shape[1])),
            window_mask(queries, keys, offset, left=window - 1 if window > 0 else None, right=0),
        )
    result, totals = _kernel(query, key, value, bias, dropout_p, only_causal, scale)
    return swapaxes(result, 1, 2), _padded_as_declared(totals, op)


@rule("torch.aten._scaled_dot_product_cudnn_attention")
def cudnn_attention(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None,
    _compute_logsumexp: bool,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    _return_debug_mask: bool = False,
    scale: float | None = None,
) -> Results:
    """Spell cuDNN's kernel as ATen's attention. Its causal mask is aligned at the top left.

    The logsumexp is computed only if it is used. Dropout is declined, and so is a use of the random state.
    """
    result, totals = _kernel(query, key, value, bias, dropout_p, is_causal, scale, if_masked=-inf)
    has_unit_axis = any(len(type.shape or ()) == result.ndim for type in op.result_types[1:2])  # varies by release
    return result, totals[..., None] if has_unit_axis else totals


@rule("torch.aten._scaled_dot_product_fused_attention_overrideable")
def overrideable_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    bias: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    _return_debug_mask: bool = False,
    scale: float | None = None,
) -> Tensor:
    """Spell the kernel of another device as ATen's attention. Only the first result means the same on all."""
    return _kernel(query, key, value, bias, dropout_p, is_causal, scale)[0]


@rule("torch.aten._scaled_dot_product_attention_math")
def math_attention(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    dropout_mask: None = None,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Results:
    """Spell PyTorch's fallback as ATen's attention, or as matrix products if its weights are used.

    Unlike the others it adds any mask to the logits, even a bool one.
    """
    require_no_dropout(dropout_p)
    query, key, value = with_common_batch(query, key, value, grouped=enable_gqa)
    mask = fitted_mask(mask, query, key)
    if mask is not None and not mask.dtype.is_float:
        mask = mask.to(query.dtype)
    if not any(op.used[1:]):
        return [attend(query, key, value, mask, causal=is_causal, scale=scale)]
    mask = joint_mask(mask, causal_mask(query.shape[-2], key.shape[-2]) if is_causal else None)
    weights = attention_weights(scaled_logits(query, key, scale), mask)
    return weights @ value, weights
