"""Attention that keeps a matrix of fixed size in place of a cache, as in gated DeltaNet and its relatives."""

from __future__ import annotations

from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import Op, Results, Tensor, at_least_f32, exp, flatten, full, require, sum, swapaxes
from legalize_fix.tensor.lib.attention import share_heads, split_heads
from legalize_fix.tensor.loops import element, stacking_loop


@rule("onnx.LinearAttention")
@at_least_f32
def linear_attention(
    op: Op,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    past: Tensor | None = None,
    decay: Tensor | None = None,
    beta: Tensor | None = None,
    *,
    q_num_heads: int,
    kv_num_heads: int,
    v_num_heads: int = 0,
    scale: float = 0.0,
    update_rule: Literal["linear", "gated", "delta", "gated_delta"] = "gated_delta",
    chunk_size: int = 0,
) -> Results:
    """Run the recurrence token by token: decay the state, write the key's value into it, and read it by the query.

    The state is f32. A target with no loop gets a copy of the step for each token, up to a limit.
    `chunk_size` is only a hint, and is not taken.
    """
    require((decay is not None) == ("gated" in update_rule), f"the decay does not fit the {update_rule} rule")
    require((beta is not None) == ("delta" in update_rule), f"beta does not fit the {update_rule} rule")
    heads = v_num_heads or kv_num_heads
    query, key, value = map(split_heads, (query, key, value), (q_num_heads, kv_num_heads, heads))
    query, key = share_heads(query, v_num_heads or q_num_heads), share_heads(key, heads)
    retention = None if decay is None else exp(split_heads(decay, heads))
    rate = None if beta is None else split_heads(beta, beta.shape[-1])
    query = query * (scale or float(query.shape[-1]) ** -0.5)

    def step(token: Tensor, state: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        q, k, v = (element(x, token, 2) for x in (query, key, value))
        if retention is not None:
            state = state * element(retention, token, 2)[..., None]
        if rate is not None:
            v = element(rate, token, 2) * (v - sum(state * k[..., None], 2))
        state = state + k[..., None] * v[:, :, None]
        read = sum(share_heads(state, v_num_heads or q_num_heads) * q[..., None], 2)
        return [state], [flatten(read, 1), state] if any(op.used[2:]) else [flatten(read, 1)]

    if past is None:
        past = full((value.shape[0], heads, key.shape[3], value.shape[3]), 0, value.dtype)
    [present], [outputs, *states] = stacking_loop(value.shape[2], step, past)
    return swapaxes(outputs, 0, 1), present, *(swapaxes(each, 0, 1) for each in states)
