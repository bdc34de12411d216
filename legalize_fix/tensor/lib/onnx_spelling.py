"""Emit ONNX ops as its importer would have written them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from legalize_fix.ir.attributes import encode, quote
from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.numbers import format_elements
from legalize_fix.ir.types import DType
from legalize_fix.tensor.core import Tensor
from legalize_fix.tensor.emitters.base import active
from legalize_fix.tensor.op import Op, unwrap, wrap


def values(op: Op) -> list[Value]:
    """The op's operands as they stand in the file, to be passed on untouched."""
    return list(op._operation.operands)


def onnx_constant(elements: ArrayLike, dtype: DType) -> Tensor:
    array = np.asarray(elements)
    stored = f"tensor<{''.join(f'{size}x' for size in array.shape)}{dtype}>"
    attributes = {"name": '"onnx.Constant"', "torch.onnx.value": f"dense<{format_elements(array, dtype)}> : {stored}"}
    return Tensor.of(active().op("torch.operator", [], active().type(array.shape, dtype), attributes))


def onnx_op(
    model: Op,
    *operands: Any,
    name: str | None = None,
    results: int | None = None,
    like: Sequence[Tensor] = (),
    **attributes: Any,
) -> list[Any]:
    """`model` with other operands and attributes, of which None removes one.

    It keeps the types of its first `results`, and gives them as they are, unless they are to be `like` some tensors.
    """
    texts = {**model._operation.attributes, "name": quote(name or model.name)}
    texts |= {f"torch.onnx.{key}": "" if new is None else encode(new, onnx=True) for key, new in attributes.items()}
    given = list(operands)
    while given and given[-1] is None:
        given.pop()
    op = Operation("torch.operator", [*map(wrap, given)], attributes={k: text for k, text in texts.items() if text})
    op.resources = model._operation.resources
    if like:
        types = [active().type(x.shape, x.dtype) for x in like]
        return [unwrap(value) for value in active().add(op, types)]
    return list(active().add(op, model.result_types[:results]))
