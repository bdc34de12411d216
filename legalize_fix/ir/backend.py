"""What the IR will be lowered by, as far as that changes which ops are worth emitting."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Backend:
    may_be_tosa: bool = False
    demotes_f64: bool = False  # it computes f64 in f32, as iree-compile does by default
    is_iree: bool = False  # no other compiler will read the output
    has_loops: bool = True
    may_be_iree: bool = False
    is_narrow: bool = False  # it takes no type of 64 bits, and no rank over 6

    @staticmethod
    def common_to(backends: Sequence[Backend]) -> Backend:
        return Backend(
            may_be_tosa=any(each.may_be_tosa for each in backends),
            demotes_f64=any(each.demotes_f64 for each in backends),
            is_iree=all(each.is_iree for each in backends),
            may_be_iree=any(each.is_iree or each.may_be_iree for each in backends),
            is_narrow=any(each.is_narrow for each in backends),
            has_loops=all(each.has_loops for each in backends),
        )
