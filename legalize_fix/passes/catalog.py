"""The passes, in the order in which they run."""

from legalize_fix.passes.base import Pass
from legalize_fix.passes.fusion_barrier import FusionBarrier
from legalize_fix.passes.raise_opset import RaiseOpset
from legalize_fix.passes.recover_types import RecoverTypes

PASSES: dict[str, type[Pass]] = {each.name: each for each in (RecoverTypes, RaiseOpset, FusionBarrier)}
