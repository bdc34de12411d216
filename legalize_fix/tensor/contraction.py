"""The named ops of `linalg` that multiply and accumulate. Their bodies are implied, and fixed by their types."""

from __future__ import annotations

import re

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.types import shaped
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.emitters.base import active

NAMES = re.compile(r"linalg\.(\w*(matmul|matvec|vecmat|mmt4d|conv_\dd)\w*|dot|contract)")


def contract_again(a: Tensor, b: Tensor, start: Tensor) -> Tensor:
    """The contraction that is being replaced, on other floats. All three have one element type."""
    emitter, scalar = active(), shaped("scalar", (), start.dtype)
    with emitter.inside([scalar] * 3) as body:
        left, right, total = body.arguments
        term = emitter.op("arith.mulf", [left, right], scalar)
        emitter.add(Operation("linalg.yield", [emitter.op("arith.addf", [total, term], scalar)]), [])
    old = emitter.replaced
    return Tensor.of(emitter.op(old.name, [a.value, b.value, start.value], start.value.type, old.attributes, body))
