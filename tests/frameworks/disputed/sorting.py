"""Which of equal elements gives the position is left open by the documentation of these ops.

Ours is the one that a stable sort gives. `sort.stable` and `argsort.stable` hold us to that on the same samples.
"""


def _has_ties(x, axis=-1):
    return x.ndim > 0 and bool((x.sort(axis).values.diff(dim=axis) == 0).any())


def _is_sorted_unstably(x, axis=-1, *_):
    """PyTorch's CPU kernels keep the order of a short row."""
    return _has_ties(x, axis) and x.shape[axis] > 1000


def _selects_among_ties(x, _k, axis=-1, *_):
    return _has_ties(x, axis)


ATEN = {
    **dict.fromkeys(["torch.aten.sort", "torch.aten.argsort", "torch.aten.mode"], _is_sorted_unstably),
    **dict.fromkeys(["torch.aten.topk", "torch.aten.kthvalue"], _selects_among_ties),
}
