"""Emit ONNX ops as its importer would have written them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from legalize_fix.ir.attributes import encode, quote
from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.numbers import format_elements
from legalize_fix.ir.traits import literal
from legalize_fix.ir.types import DType, Type
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.lib.run_time import known_shape
from legalize_fix.tensor.op import Like, Op, unwrap, wrap


def values(op: Op) -> list[Value]:
    """The op's operands as they stand in the file, to be passed on untouched."""
    return list(op._operation.operands)


def results(op: Op) -> list[Value]:
    return list(op._operation.results)


def is_folded(value: Value) -> bool:
    """Whether inference found all the elements of a computed value."""
    return value.inferred is not None and value.type.count > 0 and literal(value) is not None


def says_less_than_inferred(value: Value) -> bool:
    return value.inferred is not None and (is_folded(value) or known_shape(value) != value.type.shape)


def as_inferred(value: Value) -> Any:
    """A constant if its elements are known, and else under a type with all the sizes that are."""
    if value.type.dtype and is_folded(value):
        return onnx_constant(np.asarray(literal(value)), value.type.dtype)
    return Tensor.of(value) if says_less_than_inferred(value) else value


def inferred_results(op: Op) -> list[Like | Type]:
    return [
        Like(shape, value.type.dtype) if (shape := known_shape(value)) is not None and value.type.dtype else value.type
        for value in results(op)
    ]


def onnx_constant(elements: ArrayLike, dtype: DType) -> Tensor:
    array = np.asarray(elements)
    stored = f"tensor<{''.join(f'{size}x' for size in array.shape)}{dtype}>"
    attributes = {"name": '"onnx.Constant"', "torch.onnx.value": f"dense<{format_elements(array, dtype)}> : {stored}"}
    return Tensor.of(active().op("torch.operator", [], active().type(array.shape, dtype), attributes))


def onnx_op(
    model: Op,
    *operands: Any,
    name: str | None = None,
    count: int | None = None,
    like: Sequence[Tensor | Like | Type] = (),
    **attributes: Any,
) -> list[Any]:
    """`model` with other operands and attributes, of which None removes one.

    Its first `count` results keep their types and are given as they are, unless they are to be `like` others.
    """
    texts = {**model._operation.attributes, "name": quote(name or model.name)}
    texts |= {f"torch.onnx.{key}": "" if new is None else encode(new, onnx=True) for key, new in attributes.items()}
    given = list(operands)
    while given and given[-1] is None:
        given.pop()
    op = Operation("torch.operator", [*map(wrap, given)], attributes={k: text for k, text in texts.items() if text})
    op.resources = model._operation.resources
    if like:
        types = [x if isinstance(x, Type) else active().type(x.shape, x.dtype) for x in like]
        return [unwrap(value) for value in active().add(op, types)]
    return list(active().add(op, model.result_types[:count]))
