"""The fused norms, activations and products that ONNX Runtime's optimizer writes, in the domain com.microsoft.

The importer drops the domain, so they look like ONNX's own.
"""

from __future__ import annotations

from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import Op, Results, Tensor, at_least_f32, full, i32, iota, moveaxis, sum, take
from legalize_fix.tensor.lib.activations import gelu, swish
from legalize_fix.tensor.lib.broadcasting import aligned, aligned_to
from legalize_fix.tensor.lib.normalization import (
    affine,
    affine_by_channel,
    divide_by_rms,
    standardize,
    standardize_groups,
)

_DEFAULT_EPSILON = 1e-12


def _total(x: Tensor, *terms: Tensor | None) -> Tensor:
    for term in terms:
        x = x if term is None else x + term
    return x


@rule("onnx.SkipLayerNormalization")
@at_least_f32
def skip_layer_norm(
    x: Tensor,
    skip: Tensor,
    gamma: Tensor,
    beta: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    epsilon: float = _DEFAULT_EPSILON,
) -> Results:
    """Add the residual and the bias, and normalize the last axis. The last result is the sum."""
    total = _total(x, aligned_to(skip, x.shape), bias)
    standard, center, inverse = standardize(total, -1, epsilon)
    return affine(standard, gamma, beta), center, inverse, total


@rule("onnx.SkipSimplifiedLayerNormalization")
@at_least_f32
def skip_rms_norm(
    x: Tensor, skip: Tensor, gamma: Tensor, bias: Tensor | None = None, *, epsilon: float = _DEFAULT_EPSILON
) -> Results:
    """Add the residual and the bias, and divide by the last axis's root mean square. The last result is the sum."""
    total = _total(x, aligned_to(skip, x.shape), bias)
    quotient, inverse = divide_by_rms(total, -1, epsilon)
    return quotient * gamma, None, inverse, total


@rule("onnx.EmbedLayerNormalization")
def embed_layer_norm(
    words: Tensor,
    segments: Tensor | None,
    word_table: Tensor,
    position_table: Tensor,
    segment_table: Tensor | None,
    gamma: Tensor,
    beta: Tensor,
    mask: Tensor | None = None,
    positions: Tensor | None = None,
    *,
    epsilon: float = _DEFAULT_EPSILON,
    mask_index_type: Literal[0, 1] = 1,
) -> Results:
    """Write BERT's input layer as three look-ups, their sum and a layer norm. It also counts each mask's ones."""
    positions = iota(words.shape[1]) if positions is None else aligned_to(positions, (words.shape[0], 1))
    total = at_least_f32(_total)(
        take(word_table, words, 0),
        take(position_table, positions, 0),
        None if segments is None or segment_table is None else take(segment_table, segments, 0),
    )
    lengths = full(words.shape[:1], 0, i32) if mask is None else sum(mask == 1, 1).to(i32)
    return affine(standardize(total, -1, epsilon)[0], gamma, beta), lengths, total


@rule("onnx.GroupNorm", "onnx.SkipGroupNorm")
@at_least_f32
def fused_group_norm(
    x: Tensor,
    gamma: Tensor,
    beta: Tensor,
    skip: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    groups: int,
    activation: Literal[0, 1],
    channels_last: bool = True,
    epsilon: float = 1e-5,
) -> Results:
    """Write a diffusion model's group norm, with the residual and the bias before it and the SiLU after it."""
    channels = -1 if channels_last else 1
    if skip is not None:
        skip = skip[:, :, None, None] if skip.ndim == 2 else moveaxis(skip, channels, 1)
        skip = aligned_to(skip, moveaxis(x, channels, 1).shape)
    total = affine_by_channel(_total(moveaxis(x, channels, 1), skip), None, bias)
    result = affine_by_channel(standardize_groups(total, groups, epsilon)[0], gamma, beta)
    return moveaxis(swish(result) if activation else result, 1, channels), moveaxis(total, 1, channels)


@rule("onnx.BiasGelu", "onnx.FastGelu")
@at_least_f32
def bias_gelu(op: Op, x: Tensor, bias: Tensor | None = None) -> Tensor:
    """Add the bias, and apply GELU: the exact one for BiasGelu, and the tanh approximation for FastGelu."""
    return gelu(_total(x, bias), "tanh" if op.name == "onnx.FastGelu" else "none")


@rule("onnx.QuickGelu")
@at_least_f32
def quick_gelu(x: Tensor, *, alpha: float = 1.702) -> Tensor:
    """Write it as x * sigmoid(alpha * x)."""
    return swish(x, alpha)


@rule("onnx.BiasSplitGelu")
@at_least_f32
def bias_split_gelu(x: Tensor, bias: Tensor) -> Tensor:
    """Add the bias, and gate the first half of the last axis by the GELU of the second."""
    total, half = x + bias, int(x.shape[-1]) // 2
    return total[..., :half] * gelu(total[..., half:])


@rule("onnx.BiasAdd")
@at_least_f32
def bias_add(x: Tensor, bias: Tensor, skip: Tensor) -> Tensor:
    """Add the bias and the residual."""
    return x + bias + skip


@rule("onnx.FusedMatMul", "onnx.TransposeMatMul")
@at_least_f32
def fused_matmul(
    a: Tensor,
    b: Tensor,
    *,
    alpha: float = 1.0,
    transA: bool = False,
    transB: bool = False,
    transBatchA: bool = False,
    transBatchB: bool = False,
) -> Tensor:
    """Transpose the factors as the attributes say, multiply, and scale."""

    def arranged(x: Tensor, rows_first: bool, transposed: bool) -> Tensor:
        x = moveaxis(x, 0, -2) if rows_first else x
        return x.mT if transposed and x.ndim > 1 else x

    a, b = aligned(arranged(a, transBatchA, transA), arranged(b, transBatchB, transB), own_axes=2)
    product: Tensor = a @ b
    return product if alpha == 1 else product * alpha
