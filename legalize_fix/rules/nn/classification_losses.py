"""Losses that compare scores for classes with labels. All are computed in f32 or wider."""

from __future__ import annotations

from math import nan

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Results,
    Tensor,
    any_of,
    at_least_f32,
    first_true,
    full,
    iota,
    log,
    maximum,
    mean,
    note,
    require,
    sum,
    take,
    take_along_axis,
    where,
)
from legalize_fix.tensor.lib.broadcasting import aligned_to
from legalize_fix.tensor.lib.linear import linear
from legalize_fix.tensor.lib.losses import MEAN, NONE, Reduction, by_class, class_axis, negative_log_likelihood, reduced
from legalize_fix.tensor.lib.scans import log_softmax
from legalize_fix.tensor.lib.scatter import one_hot
from legalize_fix.tensor.lib.transcendental import log1p, softplus

_LOWEST_LOG = -100.0
_MOST_PAIRS = 1 << 28


@rule(
    "torch.aten.nll_loss",
    "torch.aten.nll_loss_nd",
    "torch.aten.nll_loss2d",
    "torch.aten.nll_loss_forward",
    "torch.aten.nll_loss2d_forward",
)
@at_least_f32
def nll_loss(x: Tensor, labels: Tensor, weight: Tensor | None, reduction: Reduction, ignore_index: int) -> Results:
    """Gather each label's log-probability, weigh it, and negate. The mean is over the labels' total weight."""
    loss, total_weight = negative_log_likelihood(x, labels, weight, reduction, ignore_index)
    return loss, 0 if reduction in NONE and x.ndim > 1 else total_weight


@rule("onnx.NegativeLogLikelihoodLoss")
@at_least_f32
def onnx_nll_loss(
    x: Tensor,
    labels: Tensor,
    weight: Tensor | None = None,
    *,
    reduction: Reduction = "mean",
    ignore_index: int | None = None,
) -> Tensor:
    """Gather each label's log-probability, weigh it, and negate. The mean is over the labels' total weight."""
    return negative_log_likelihood(x, labels, weight, reduction, ignore_index)[0]


@rule("torch.aten.cross_entropy_loss")
@at_least_f32
def cross_entropy(
    x: Tensor, target: Tensor, weight: Tensor | None, reduction: Reduction, ignore_index: int, smoothing: float
) -> Tensor:
    """Take the log-softmax over the classes, and then the likelihood of the labels or of the target's probabilities."""
    axis = class_axis(x)
    log_probabilities = log_softmax(x, axis)
    if not target.dtype.is_float:
        return negative_log_likelihood(log_probabilities, target, weight, reduction, ignore_index, smoothing)[0]
    if x.is_empty and reduction in MEAN:
        return full((), nan, x.dtype)
    if smoothing and not x.is_empty:
        target = target * (1 - smoothing) + full((), smoothing, x.dtype) / x.shape[axis]
    return reduced(-sum(by_class(log_probabilities * target, weight), axis), reduction)


@rule("onnx.SoftmaxCrossEntropyLoss")
@at_least_f32
def onnx_cross_entropy(
    x: Tensor,
    labels: Tensor,
    weight: Tensor | None = None,
    *,
    reduction: Reduction = "mean",
    ignore_index: int | None = None,
) -> Results:
    """Take the log-softmax over the classes, which is the second result, and then the likelihood of the labels."""
    log_probabilities = log_softmax(x, 1)
    return negative_log_likelihood(log_probabilities, labels, weight, reduction, ignore_index)[0], log_probabilities


@rule("torch.torch_nn._linear_cross_entropy_batch_chunked")
@at_least_f32
def linear_cross_entropy(
    x: Tensor,
    projection: Tensor,
    labels: Tensor,
    bias: Tensor | None,
    weight: Tensor | None,
    reduction: Reduction,
    ignore_index: int,
    smoothing: float,
    *_tuning: int | str,
) -> Tensor:
    """Write the chunked loss as a linear layer and a cross-entropy.

    All the logits then exist at once, which the op avoids. It is declined if its gradients are used.
    """
    note("the logits are no longer computed in chunks")
    return cross_entropy(linear(x, projection, bias), labels, weight, reduction, ignore_index, smoothing)


@rule("torch.torch_nn._linear_cross_entropy_batch_chunked_no_reduction")
def unreduced_linear_cross_entropy(
    x: Tensor,
    projection: Tensor,
    labels: Tensor,
    bias: Tensor | None,
    weight: Tensor | None,
    ignore_index: int,
    *_tuning: int | str,
) -> Tensor:
    """Write the chunked loss of each sample as a linear layer and a cross-entropy, with all the logits at once."""
    return linear_cross_entropy(x, projection, labels, bias, weight, "none", ignore_index, 0.0)


@rule("torch.aten.binary_cross_entropy")
@at_least_f32
def binary_cross_entropy(p: Tensor, target: Tensor, weight: Tensor | None, reduction: Reduction) -> Tensor:
    """Write it as -(t log(p) + (1 - t) log(1 - p)). As in PyTorch, neither logarithm goes below -100."""
    target = target.reshape(*p.shape)
    losses = (target - 1) * maximum(log1p(-p), _LOWEST_LOG) - target * maximum(log(p), _LOWEST_LOG)
    return reduced(losses if weight is None else losses * aligned_to(weight, losses.shape), reduction)


@rule("torch.aten.binary_cross_entropy_with_logits")
@at_least_f32
def binary_cross_entropy_with_logits(
    x: Tensor, target: Tensor, weight: Tensor | None, positive_weight: Tensor | None, reduction: Reduction
) -> Tensor:
    """Write it as (1 - t) x + softplus(-x), which no logit can overflow."""
    surprise = softplus(-x)
    if positive_weight is not None:
        surprise = surprise * ((aligned_to(positive_weight, target.shape) - 1) * target + 1)
    losses = (1 - target) * x + surprise
    return reduced(losses if weight is None else losses * aligned_to(weight, losses.shape), reduction)


@rule("torch.aten.multi_margin_loss")
@at_least_f32
def multi_margin_loss(
    x: Tensor, labels: Tensor, p: float, margin: float, weight: Tensor | None, reduction: Reduction
) -> Tensor:
    """Average, over the classes, by how much each wrong one comes within the margin of the label's score."""
    require(p in (1, 2), f"p is {p}, not 1 or 2")
    rows, classes = _as_rows(x), labels.reshape(labels.size)
    excess = margin - take_along_axis(rows, classes[:, None], 1) + rows
    excess = where((excess > 0) & ~one_hot(classes, rows.shape[1]), excess, 0)
    losses = mean(excess if p == 1 else excess * excess, 1)
    losses = losses if weight is None else losses * take(weight, classes, 0)
    return reduced(losses.reshape(*labels.shape), reduction)


@rule("torch.aten.multilabel_margin_loss", "torch.aten.multilabel_margin_loss_forward")
@at_least_f32
def multilabel_margin_loss(x: Tensor, labels: Tensor, reduction: Reduction) -> Results:
    """Add up by how much each class that is no label comes within 1 of each label's score.

    A sample's labels end at the first negative one. Every pair of classes is formed, up to 268 million in all.
    """
    rows, lists = _as_rows(x), _as_rows(labels)
    count = rows.shape[1]
    require(not isinstance(rows.size, int) or rows.size * count <= _MOST_PAIRS, "it has too many pairs of classes")
    note("the cost is quadratic in the number of classes")
    listed = iota(count) < first_true(lists < 0, 1, keepdims=True)
    is_label = any_of(one_hot(where(listed, lists, -1), count), 1)
    excess = 1 - take_along_axis(rows, where(listed, lists, 0), 1)[:, :, None] + rows[:, None, :]
    losses = sum(where((excess > 0) & listed[:, :, None] & ~is_label[:, None, :], excess, 0), [1, 2]) / count
    return reduced(losses.reshape(*x.shape[:-1]), reduction), is_label.reshape(*labels.shape)


def _as_rows(x: Tensor) -> Tensor:
    return x if x.ndim == 2 else x.reshape(1, x.size)
