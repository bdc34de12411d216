"""What the losses of ATen and ONNX share: the reduction, and the likelihood of a class."""

from __future__ import annotations

from typing import Literal

from legalize_fix.ir.types import i64
from legalize_fix.tensor.core import Tensor, full, where
from legalize_fix.tensor.layout import along, expand_dims, moveaxis, take, take_along_axis
from legalize_fix.tensor.reductions import mean, sum

#: ATen numbers them, and ONNX names them.
Reduction = Literal[0, 1, 2, "none", "mean", "sum"]

NONE, MEAN = (0, "none"), (1, "mean")


def reduced(losses: Tensor, reduction: Reduction, total_weight: Tensor | None = None) -> Tensor:
    """The mean is over the number of losses, unless they have a total weight."""
    if reduction in NONE:
        return losses
    if reduction not in MEAN:
        return sum(losses)
    return mean(losses) if total_weight is None else sum(losses) / total_weight


def class_axis(scores: Tensor) -> int:
    return min(scores.ndim - 1, 1)


def by_class(scores: Tensor, weight: Tensor | None) -> Tensor:
    return scores if weight is None else scores * along(weight, class_axis(scores), scores.ndim)


def negative_log_likelihood(
    log_probabilities: Tensor,
    labels: Tensor,
    weight: Tensor | None,
    reduction: Reduction,
    ignored_label: int | None,
    smoothing: float = 0.0,
) -> tuple[Tensor, Tensor]:
    """The reduced loss, and the total weight of the labels that count.

    With `smoothing`, that share of each label's probability is spread evenly over all classes.
    """
    axis = class_axis(log_probabilities)
    rows = moveaxis(log_probabilities, axis, -1)
    labels = labels.to(i64).reshape(*rows.shape[:-1])

    def counted(x: Tensor) -> Tensor:
        return x if ignored_label is None else where(labels == ignored_label, 0, x)

    classes = counted(labels)
    weights = full(labels.shape, 1, rows.dtype) if weight is None else take(weight, classes, 0)
    scores = take_along_axis(rows, expand_dims(classes, -1), -1)[..., 0]
    scores = scores if weight is None else scores * weights
    if smoothing:
        scores = scores * (1 - smoothing) + mean(by_class(log_probabilities, weight), axis) * smoothing
    total_weight = sum(counted(weights))
    return reduced(counted(-scores), reduction, total_weight), total_weight
