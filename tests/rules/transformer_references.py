"""References for the ops that have no CPU kernel, in terms of those that do. PyTorch is imported only when one runs."""

import numpy as np


def attention(query, key, value, bias=None, *, causal=False, from_bottom=False, left=None, scale=None):
    """The result and the logsumexp of [batch, heads, tokens, depth] operands."""
    import torch

    queries, keys = query.shape[-2], key.shape[-2]
    diagonal = keys - queries if from_bottom else 0
    visible = torch.ones(queries, keys, dtype=torch.bool)
    visible = visible.tril(diagonal) if causal else visible
    visible = visible if left is None else visible.triu(diagonal - left)
    mask = torch.where(visible, torch.zeros(()) if bias is None else bias, -torch.inf).to(query.dtype)
    key, value = (x.repeat_interleave(query.shape[1] // x.shape[1], 1) for x in (key, value))
    return torch.ops.aten._scaled_dot_product_flash_attention_for_cpu(query, key, value, attn_mask=mask, scale=scale)


def attention_by_tokens(query, key, value, bias=None, **options):
    """The same for [batch, tokens, heads, depth]."""
    result, totals = attention(*(x.transpose(1, 2) for x in (query, key, value)), bias, **options)
    return result.transpose(1, 2), totals


def grouped_mm(a, b, ends):
    """PyTorch's own kernel wants aligned strides, and leaves the rows after the last group unwritten."""
    import torch

    runs = [slice(start, end) for start, end in zip([0, *ends[:-1]], ends)]
    if b.ndim == 2:
        return torch.stack([a[:, run] @ b[run] for run in runs]) if a.ndim == 2 else grouped_mm(b.mT, a.mT, ends).mT
    return torch.cat([*(a[run] @ matrix for run, matrix in zip(runs, b)), a[ends[-1] :] @ b[0] * 0])


def group_norm_silu(x, gamma, beta, skip, bias, *, groups):
    """ONNX Runtime's SkipGroupNorm, channels last, with a skip for each sample and channel."""
    import torch

    total = x + skip[:, None, None] + bias
    operands = (torch.from_numpy(each) for each in (np.moveaxis(total, -1, 1), gamma, beta))
    normal = torch.group_norm(next(operands), groups, *operands)
    return torch.nn.functional.silu(normal).movedim(1, -1).numpy(), total


def bias_split_gelu(x, bias):
    import torch

    left, right = torch.from_numpy(x + bias).chunk(2, -1)
    return (left * torch.nn.functional.gelu(right)).numpy()
