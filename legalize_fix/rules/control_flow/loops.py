"""A file's own loops."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import Op, Results
from legalize_fix.tensor.loops import with_barriers


def _carries_dynamic_tensors(op: Op) -> bool:
    """Where it carries a tensor with a dynamic size."""
    return any(None in (type.shape or ()) for type in op.result_types)


@rule("stablehlo.while", "torch.prim.Loop", when=_carries_dynamic_tensors, step=Step.REPAIR)
def keep_carried_tensors_apart(op: Op) -> Results:
    """Put a barrier before each dynamic tensor that enters a loop or its next step. The output is then for IREE alone.

    IREE packs such tensors into one buffer, and may lose their offsets in it.
    """
    return with_barriers(op)
