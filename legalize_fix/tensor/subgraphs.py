"""The bodies of ONNX's control flow, as functions of tensors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from legalize_fix.ir.graph import Block, Operation, Value
from legalize_fix.ir.traits import is_pure, literal
from legalize_fix.ir.types import i64
from legalize_fix.tensor.core import Tensor, constant
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.sizes import agree, show, static

_INDEXING = ("Gather", "Scatter", "Loop", "index", "gather", "scatter", "embedding")
_FOLDS: dict[str, Callable[..., Any]] = {
    "onnx.Add": np.add,
    "onnx.Sub": np.subtract,
    "onnx.Mul": np.multiply,
    **{f"onnx.{name}": lambda x, *_: x for name in ("Identity", "Cast", "Reshape", "Squeeze", "Unsqueeze")},
}


class Subgraph:
    """Calling it copies its ops to where the rule is emitting."""

    def __init__(self, block: Block) -> None:
        self._arguments, (*self._ops, exit) = block.arguments, block.ops
        self._returned = [value.current for value in exit.operands]

    def __call__(self, *arguments: Tensor) -> list[Tensor]:
        require(len(arguments) == len(self._arguments), f"the body does not take {len(arguments)} arguments")
        values = {formal: x.value for formal, x in zip(self._arguments, self.typed(arguments))}
        for op in self._ops:
            if (folded := _folded(op, [values.get(value, value) for value in op.inputs()])) is not None:
                values[op.results[0]] = folded
            else:
                _copy(op, values)
        return [Tensor.of(values.get(value, value)) for value in self._returned]

    def typed(self, tensors: Sequence[Tensor], first: int = 0) -> list[Tensor]:
        """The tensors under the types of the arguments from `first` on."""
        return [_typed(x, formal) for x, formal in zip(tensors, self._arguments[first:])]

    def keeps_true(self, result: int, argument: int) -> bool:
        """Whether a result is sure to be true if an argument is."""
        value = self._returned[result]
        while value.owner and value.owner.kind in ("onnx.Identity", "onnx.Cast"):
            value = value.owner.operands[0].current
        elements = literal(value)
        return value is self._arguments[argument] or (elements is not None and bool(elements.all()))

    @property
    def is_repeatable(self) -> bool:
        return all(is_pure(op) or op.name == "torch.prim.Loop" for op in self._ops)

    @property
    def hazard(self) -> str | None:
        """An op that could fault or hang if it ran on values that the program's condition keeps from it."""
        return next((inner.kind for op in self._ops for inner in op.walk() if _can_fault(inner)), None)


def _can_fault(op: Operation) -> bool:
    if op.kind in ("onnx.Div", "onnx.Mod"):
        divisor = op.operands[1].current
        return not (divisor.type.dtype and divisor.type.dtype.is_float) and literal(divisor) is None
    if not any(word in op.kind for word in _INDEXING):
        return False
    integers = [value for value in op.inputs()[1:] if value.type.dtype and value.type.dtype.is_integer]
    return bool(op.regions) or not integers or any(literal(value) is None for value in integers)


def _typed(x: Tensor, formal: Value) -> Tensor:
    model = Tensor.of(formal)
    x = x.reshape(*model.shape) if x.size == 1 == model.size else x  # exporters mix [] and [1]
    require(agree(x.shape, model.shape), f"the body takes {show(model.shape)}, and is given {show(x.shape)}")
    value = x.to(model.dtype).value
    return Tensor.of(value if value.type == formal.type else active().retype(value, formal.type))


def _folded(op: Operation, operands: Sequence[Value]) -> Value | None:
    """Index arithmetic on constants. In an unrolled loop it turns the step into the bounds of a static slice."""
    if op.kind not in _FOLDS or not all(v.type.dtype == i64 and v.type.is_static for v in (*operands, *op.results)):
        return None
    arrays = [literal(value) for value in operands]
    if any(array is None for array in arrays):
        return None
    return constant(np.reshape(_FOLDS[op.kind](*arrays), static(op.results[0].type.shape or ())), i64).value


def _copy(op: Operation, values: dict[Value, Value]) -> None:
    twin = op.clone()
    for inner in twin.walk():
        inner.operands = [values.get(value, value) for value in inner.operands]
        for value in (*inner.results, *(argument for block in inner.blocks for argument in block.arguments)):
            value.name = None  # it would clash with those of the other copies
    twin.parent = None
    active().ops.append(twin)
    values.update(zip(op.results, twin.results))
