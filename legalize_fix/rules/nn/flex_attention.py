"""PyTorch's attention with functions of its user's for the scores and the mask."""

from __future__ import annotations

import math

from legalize_fix.rules import rule
from legalize_fix.tensor import Op, Results, Tensor, along, amax, at_least_f32, boolean, i32, iota, note, require, where
from legalize_fix.tensor.callees import apply_to_elements
from legalize_fix.tensor.lib.attention import attention_weights, scaled_logits, with_common_batch
from legalize_fix.tensor.lib.scans import logsumexp


@rule("torch.hop_flex_attention")
@at_least_f32
def modified_attention(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    scale: float | None = None,
    _gives_log_sums: bool = False,
    _gives_maxima: bool = False,
    *,
    score_mod_fn: object = None,
    mask_mod_fn: object = None,
    enable_gqa: bool = False,
) -> Results:
    """Write attention out, and apply the score and mask functions to the whole matrix of logits at once.

    They must be elementwise. As in PyTorch, a row that is masked entirely gives 0, and the logarithms of the sums
    and the maxima are in base 2.
    """
    require(query.ndim == key.ndim == value.ndim == 4, "query, key and value need four axes")
    query, key, value = with_common_batch(query, key, value, grouped=query.shape[1] != key.shape[1])
    logits = scaled_logits(query, key, scale)
    places = [along(iota(size, i32), axis, 4) for axis, size in enumerate(logits.shape)]
    if score_mod_fn:
        modified = apply_to_elements(op.callee("score_mod_fn"), [logits, *places])
        logits = modified.to(logits.dtype).broadcast_to(*logits.shape)
    if mask_mod_fn:
        logits = where(apply_to_elements(op.callee("mask_mod_fn"), places).to(boolean), logits, -math.inf)
    note("the whole matrix of logits exists at once, and masked blocks are computed too")
    in_base_2 = [each / math.log(2) for each in (logsumexp(logits, -1), amax(logits, -1))]
    return [attention_weights(logits, None) @ value, *in_base_2]
