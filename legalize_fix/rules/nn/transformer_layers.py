"""The whole-layer ops of `torch.nn`'s inference fast path."""

from __future__ import annotations

from math import nan
from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import Op, Results, Tensor, boolean, maximum, mean, softmax, split, where
from legalize_fix.tensor.lib.activations import gelu
from legalize_fix.tensor.lib.attention import attend, masked, merge_heads, scaled_logits, sees_a_key, split_heads
from legalize_fix.tensor.lib.linear import linear
from legalize_fix.tensor.lib.normalization import affine, standardize

MaskType = Literal[0, 1, 2] | None

_PADDING_MASK = 1


def _heads(inputs: list[Tensor], width: int, heads: int, weight: Tensor, bias: Tensor) -> list[Tensor]:
    """The query, key and value, whose projections are stacked in one weight."""
    parts = zip(inputs, split(weight, [width] * 3, 0), split(bias, [width] * 3, 0))
    return [split_heads(linear(*part), heads) for part in parts]


def _visible(mask: Tensor | None, mask_type: MaskType) -> Tensor | None:
    """Here a mask of any type hides the keys where it is not 0."""
    if mask is None:
        return None
    visible = ~mask.to(boolean)
    return visible[:, None, None, :] if mask_type == _PADDING_MASK and mask.ndim == 2 else visible


def _attend(query: Tensor, key: Tensor, value: Tensor, visible: Tensor | None) -> Tensor:
    result = attend(query, key, value, visible)
    return result if visible is None else where(sees_a_key(visible), result, nan)


@rule("torch.aten._native_multi_head_attention")
def native_multi_head_attention(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    width: int,
    heads: int,
    qkv_weight: Tensor,
    qkv_bias: Tensor,
    weight: Tensor,
    bias: Tensor,
    mask: Tensor | None = None,
    need_weights: bool = True,
    average_weights: bool = True,
    mask_type: MaskType = None,
) -> Results:
    """Write `nn.MultiheadAttention` as its projections around ATen's attention.

    If the attention weights are used, it is written as matrix products. A row that is masked entirely is NaN,
    as it is in PyTorch's CPU kernel for this op.
    """
    query, key, value = _heads([query, key, value], width, heads, qkv_weight, qkv_bias)
    visible = _visible(mask, mask_type)
    if not (need_weights and any(op.used[1:])):
        return [linear(merge_heads(_attend(query, key, value, visible)), weight, bias)]
    weights = softmax(masked(scaled_logits(query, key, None), visible), -1)
    return linear(merge_heads(weights @ value), weight, bias), mean(weights, 1) if average_weights else weights


@rule("torch.aten._transformer_encoder_layer_fwd")
def transformer_encoder_layer(
    x: Tensor,
    width: int,
    heads: int,
    qkv_weight: Tensor,
    qkv_bias: Tensor,
    out_weight: Tensor,
    out_bias: Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: float,
    norm_weight_1: Tensor,
    norm_bias_1: Tensor,
    norm_weight_2: Tensor,
    norm_bias_2: Tensor,
    up_weight: Tensor,
    up_bias: Tensor,
    down_weight: Tensor,
    down_bias: Tensor,
    mask: Tensor | None = None,
    mask_type: MaskType = None,
) -> Tensor:
    """Write `nn.TransformerEncoderLayer` as self-attention and a feed-forward block, each with its residual and norm.

    A row that is masked entirely is NaN, as it is in PyTorch's CPU kernel for this op.
    """

    def self_attention(x: Tensor) -> Tensor:
        query, key, value = _heads([x, x, x], width, heads, qkv_weight, qkv_bias)
        return linear(merge_heads(_attend(query, key, value, _visible(mask, mask_type))), out_weight, out_bias)

    def feed_forward(x: Tensor) -> Tensor:
        hidden = linear(x, up_weight, up_bias)
        return linear(gelu(hidden) if use_gelu else maximum(hidden, 0), down_weight, down_bias)

    def norm(x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        return affine(standardize(x, -1, eps)[0], weight, bias).to(qkv_weight.dtype)

    if norm_first:
        x = x + self_attention(norm(x, norm_weight_1, norm_bias_1))
        return x + feed_forward(norm(x, norm_weight_2, norm_bias_2))
    x = norm(x + self_attention(x), norm_weight_1, norm_bias_1)
    return norm(x + feed_forward(x), norm_weight_2, norm_bias_2)
