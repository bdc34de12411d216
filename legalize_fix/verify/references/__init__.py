"""Each op's own framework, as the judge of what the op means. A framework is imported when an op needs it.

Values are NumPy arrays, Python constants, and lists of these.
"""

from __future__ import annotations

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.traits import is_constant, literal
from legalize_fix.verify.arrays import Array, ArrayType, converted
from legalize_fix.verify.cpu import CannotRun

_LONGEST_REASON = 200
_IDENTITIES = ("torch.derefine", "torch.tensor_static_info_cast", "tensor.cast")


@dataclass(frozen=True)
class Reference:
    name: str
    prefixes: tuple[str, ...]  # of the ops that it knows
    packages: tuple[str, ...]
    module: str
    function: str = "evaluate"

    @property
    def is_installed(self) -> bool:
        return all(map(find_spec, self.packages))

    def load(self) -> Any:
        return import_module(f"{__name__}.{self.module}")

    def __call__(self, op: Operation, operands: list[Any]) -> list[Any]:
        try:
            with warnings.catch_warnings(), np.errstate(all="ignore"):
                warnings.simplefilter("ignore")
                return list(getattr(self.load(), self.function)(op, operands))
        except CannotRun:
            raise
        except Exception as error:  # each framework refuses in its own way
            words = str(error).strip().partition("\n")[0][:_LONGEST_REASON] or type(error).__name__
            raise CannotRun(f"{self.name} cannot evaluate it: {words}") from error


_REFERENCES = (
    Reference("PyTorch", ("torch.aten.", "torch.prims.", "torch.prim."), ("torch",), "pytorch"),
    Reference("ONNX Runtime", ("onnx.",), ("onnx", "onnxruntime"), "onnx", "evaluate_in_runtime"),
    Reference("ONNX's reference evaluator", ("onnx.",), ("onnx",), "onnx"),
    Reference("XLA", ("stablehlo.", "chlo."), ("jax",), "xla"),
    Reference("NumPy", ("math.", "arith."), (), "elementwise"),
)


def references_for(op: Operation) -> list[Reference]:
    """There is at least one."""
    known = [reference for reference in _REFERENCES if op.kind.startswith(reference.prefixes)]
    if not known:
        raise CannotRun(f"there is no reference for {op.kind}")
    if installed := [reference for reference in known if reference.is_installed]:
        return installed
    raise CannotRun(f"{known[0].name} is missing: pip install {' '.join(known[0].packages)}")


def operand_names(op: Operation) -> list[str]:
    """As the op's schema has them. An operand that has no name there is called by its position."""
    lookup = getattr(references_for(op)[0].load(), "operand_names", None)
    names = lookup(op) if lookup else []
    return [*names, *map(str, range(len(names), len(op.operands)))]


def operands_of(op: Operation, context: Sequence[Operation], arguments: Mapping[Value, Array]) -> list[Any]:
    """Run `context` on the arguments, to get the op's operands."""
    values: dict[Value, Any] = {
        value: array.item() if value.type.is_torch_object else array for value, array in arguments.items()
    }
    for step in context:
        values.update(zip(step.results, _evaluate(step, [values[value.current] for value in step.operands])))
    return [values[value.current] for value in op.operands]


def _evaluate(op: Operation, operands: list[Any]) -> list[Any]:
    if op.name.startswith("torch.constant."):
        return [op.attribute("value")]
    if is_constant(op):
        if (elements := literal(op.results[0])) is None:
            raise CannotRun(f"a constant of type {op.results[0].type} cannot be read")
        return [converted(elements, ArrayType.parse(op.results[0].type.text).dtype)]
    if op.name == "torch.prim.ListConstruct":
        return [operands]
    return operands if op.name in _IDENTITIES else references_for(op)[-1](op, operands)
