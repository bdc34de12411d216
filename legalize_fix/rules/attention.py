"""Scaled dot-product attention."""

from __future__ import annotations

from math import inf

from legalize_fix.rules import Step, precondition, rule
from legalize_fix.tensor import (
    Like,
    Size,
    Tensor,
    agree,
    any_of,
    as_tensor,
    at_least_f32,
    boolean,
    broadcast_shapes,
    emit,
    iota,
    product,
    repeat,
    require,
    rsqrt,
    show,
    softmax,
    where,
)

SDPA = "torch.aten.scaled_dot_product_attention"


def causal_mask(queries: Size, keys: Size, offset: Size = 0) -> Tensor:
    """True where a query may see a key. With no offset it is aligned at the top left."""
    rows = iota(queries) if offset == 0 else iota(queries) + offset
    return rows[:, None] >= iota(keys)


def masked(logits: Tensor, mask: Tensor | None) -> Tensor:
    """In a bool mask True means attend. Any other mask is added."""
    if mask is None:
        return logits
    return where(mask, logits, -inf) if mask.dtype == boolean else logits + mask


def share_heads(x: Tensor, heads: Size) -> Tensor:
    """Grouped heads: each key or value head serves a run of consecutive query heads."""
    if x.shape[-3] == heads or x.shape[-3] == 1:
        return x
    require(heads % x.shape[-3] == 0, f"{heads} query heads cannot share {x.shape[-3]} key heads")
    return repeat(x, heads // x.shape[-3], -3)


def scaled_logits(query: Tensor, key: Tensor, scale: Tensor | float | None) -> Tensor:
    if scale is None:
        depth = query.shape[-1]
        scale = max(depth, 1) ** -0.5 if isinstance(depth, int) else rsqrt(as_tensor(depth, query.dtype))
    return (query @ key.mT) * scale


@precondition(SDPA)
def _has_matching_sizes(query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None, *_: object) -> None:
    require(min(query.ndim, key.ndim, value.ndim) >= 2, "query, key and value need two axes or more")
    require(query.dtype.is_float, f"attention needs floats, and the query is {query.dtype}")
    fits = agree([query.shape[-1], key.shape[-2]], [key.shape[-1], value.shape[-2]])
    require(fits, f"query {show(query.shape)}, key {show(key.shape)} and value {show(value.shape)} do not fit")
    if mask is not None:
        broadcast_shapes(mask.shape[-2:], (query.shape[-2], key.shape[-2]))


@rule(SDPA, step=Step.RESPELL)
def attention_in_rank_4(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """Keep the fused attention kernel, and give it the batch, head and mask axes that it expects.

    IREE and the linalg back end lower attention only when every operand has the same leading axes.
    Their kernel gives NaN for a row that is masked entirely, so such rows are set to 0 afterwards, as
    in PyTorch. Dropout is declined, because its result is random.
    """
    require(dropout_p == 0, f"dropout_p is {dropout_p}: the result is random")
    require(not (is_causal and mask is not None), "the kernel takes a mask or is_causal, not both")
    require(not (query.is_empty or key.is_empty), "the kernel cannot take an empty tensor")
    if enable_gqa:
        key, value = share_heads(key, query.shape[-3]), share_heads(value, query.shape[-3])
    batch = broadcast_shapes(query.shape[:-2], key.shape[:-2], value.shape[:-2])
    leading = (product(batch[:-1]), product(batch[-1:]))

    def in_rank_4(x: Tensor, rows: Size, columns: Size) -> Tensor:
        return x.broadcast_to(*batch, rows, columns).reshape(*leading, rows, columns)

    q, k, v = (in_rank_4(x, *x.shape[-2:]) for x in (query, key, value))
    full_mask = None if mask is None else in_rank_4(mask, q.shape[2], k.shape[2])
    fused = emit(SDPA, q, k, v, full_mask, 0.0, is_causal, scale, False, like=Like((*q.shape[:3], v.shape[3]), q.dtype))
    result: Tensor = fused.reshape(*batch, *fused.shape[2:])
    if mask is None:
        return result
    return where(any_of(mask if mask.dtype == boolean else mask != -inf, -1, keepdims=True), result, 0)


@rule(SDPA)
@at_least_f32
def attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: float | None = None,
    enable_gqa: bool = False,
) -> Tensor:
    """Write attention as softmax(Q K^T * scale + mask) V, for targets that have no attention op.

    Logits and softmax are computed in f32. A row that is masked entirely gives 0, as in PyTorch. The
    whole matrix of logits exists at once, which a fused kernel avoids. Dropout is declined, because its
    result is random, and so are grouped heads whose count is dynamic.
    """
    require(dropout_p == 0, f"dropout_p is {dropout_p}: the result is random")
    if enable_gqa:
        key, value = share_heads(key, query.shape[-3]), share_heads(value, query.shape[-3])
    logits = masked(scaled_logits(query, key, scale), mask)
    if is_causal:
        logits = masked(logits, causal_mask(logits.shape[-2], logits.shape[-1]))
    return softmax(logits, -1, zero_if_masked=True) @ value
