"""A torch function of scalars that an op names, applied to whole tensors."""

from __future__ import annotations

import re
from collections.abc import Sequence

from legalize_fix.ir.graph import Block, Operation, Value
from legalize_fix.tensor.core import Tensor, full
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.emitters.base import active, dtype_of
from legalize_fix.tensor.layout import with_rank
from legalize_fix.tensor.sizes import broadcast_shapes

_ELEMENTWISE = re.compile(
    r"torch\.(prims\.convert_element_type|tensor_static_info_cast|aten\.("
    r"add|r?sub|mul|div|floor_divide|remainder|fmod|pow|neg|abs|sign|reciprocal|square|r?sqrt|exp|exp2|expm1|log|log2"
    r"|log10|log1p|sin|cos|tanh|sigmoid|erf|relu|floor|ceil|round|trunc|eq|ne|lt|le|gt|ge|where|masked_fill|minimum"
    r"|maximum|clamp|clamp_min|clamp_max|(bitwise|logical)_\w+|__(and|or|xor)__|to|_to_copy|clone|alias|detach"
    r"|lift_fresh_copy|(ones|zeros|full)_like))(\.|$)"
)
_READS_ONLY_THE_TYPE = re.compile(r"torch\.aten\.(new_(ones|zeros|full)|_assert_tensor_metadata)$")


def apply_to_elements(function: Block, arguments: Sequence[Tensor]) -> Tensor:
    """The arguments have one rank, and broadcast to each other. So does the result."""
    require(len(arguments) == len(function.arguments), f"its function does not take {len(arguments)} arguments")
    varying = {formal: x.to(dtype_of(formal)) for formal, x in zip(function.arguments, arguments)}
    copies: dict[Value, Value] = {}
    *ops, exit = function.ops

    def scalar(value: Value) -> Value:
        return full((), 0, dtype_of(value)).value if value in varying else copies[value]

    def tensor(value: Value) -> Tensor:
        return varying[value] if value in varying else with_rank(Tensor.of(copies[value]), arguments[0].ndim)

    for op in ops:
        inputs = op.inputs()
        require(not op.regions, f"its function holds {op.kind}, which has a body")
        if varying.keys().isdisjoint(inputs) or _READS_ONLY_THE_TYPE.match(op.kind):
            twin = Operation(op.name, [*map(scalar, inputs)], attributes=op.attributes, resources=op.resources)
            copies.update(zip(op.results, active().add(twin, [value.type for value in op.results])))
            continue
        is_on_scalars = all(not value.type.shape for value in (*inputs, *op.results))
        require(
            is_on_scalars and _ELEMENTWISE.match(op.kind), f"its function holds {op.kind}, which is not elementwise"
        )
        tensors = {value: tensor(value) for value in inputs if value.type.container == "vtensor"}
        shape, dtype = broadcast_shapes(*(x.shape for x in tensors.values())), dtype_of(op.results[0])
        operands = [tensors[value].value if value in tensors else copies[value] for value in inputs]
        result = active().op(op.name, operands, active().type(shape, dtype), op.attributes)
        varying[op.results[0]] = Tensor(result, shape, dtype)
    return tensor(exit.inputs()[0])
