"""The algebra's primitives, once for each family of dialects."""

from __future__ import annotations

from legalize_fix.ir.backend import Backend
from legalize_fix.ir.graph import Operation
from legalize_fix.tensor.emitters.arith import ArithEmitter
from legalize_fix.tensor.emitters.base import Emitter
from legalize_fix.tensor.emitters.narrow_tosa import NarrowTosaEmitter
from legalize_fix.tensor.emitters.stablehlo import StablehloEmitter
from legalize_fix.tensor.emitters.torch import TorchEmitter
from legalize_fix.tensor.emitters.tosa import TosaEmitter


def emitter_for(op: Operation, backend: Backend) -> Emitter:
    """A rewrite speaks the dialect of the op that it replaces."""
    if op.name.startswith("torch.") and backend.is_narrow:
        return NarrowTosaEmitter(op, backend)
    if op.name.startswith("torch."):
        return TosaEmitter(op, backend) if backend.may_be_tosa else TorchEmitter(op, backend)
    return StablehloEmitter(op, backend) if op.name.startswith(("stablehlo.", "chlo.")) else ArithEmitter(op, backend)
