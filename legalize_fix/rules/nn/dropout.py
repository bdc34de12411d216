"""Dropout, where it drops nothing."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import Tensor, require


@rule(*names("aten.alpha_dropout aten.feature_alpha_dropout aten.feature_dropout"), step=Step.FOLD)
def inactive_dropout(x: Tensor, probability: float, train: bool) -> Tensor:
    """Drop a dropout that is not in training, or whose probability is 0. Any other is random, and is declined."""
    require(not train or probability == 0, f"the dropout is {probability}: the result is random")
    return x
