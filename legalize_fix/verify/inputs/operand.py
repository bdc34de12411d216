"""An argument of an instance, as the op sees it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.tensor.op import Op
from legalize_fix.verify.inputs.operand_names import operand_names
from legalize_fix.verify.instances.instance import Instance
from legalize_fix.verify.instances.symbols import Sizes, concrete

# The operands that an op computes with. Any other may be an index, a size or a count.
_DATA = re.compile(
    r"self|other|input|inputs|[abxyABXY]|data(_0)?|tensors?\d?|mat[12]?|vec[12]?|batch[12]|src|source|values?|updates"
    r"|min|max|(test_)?elements|sorted_sequence|boundaries|prepend|append|constant_value|\d+"
)
_ONLY_SIZES = re.compile(r"ConstantOfShape|stablehlo\.(\w*dynamic_|set_dimension)|aten\.(Int|item|_local_scalar)")
_MOVES_ITS_FIRST = re.compile(r"stablehlo\.(real_)?dynamic_(broadcast_in_dim|reshape|slice|pad)")


@dataclass(frozen=True)
class Operand:
    instance: Instance
    value: Value
    dtype: np.dtype[Any]
    sizes: Sizes
    random: np.random.Generator

    @property
    def op(self) -> Operation:
        return self.instance.op

    @property
    def name(self) -> str:
        return name_of(self.value, self.op)

    @property
    def place_in_list(self) -> int | None:
        items = _items(_by_name(self.op)[self.name])
        return items.index(self.value) if items else None

    @cached_property
    def _settings(self) -> dict[str, Any]:
        view = Op(self.op)
        return {**view.attributes, **dict(zip(operand_names(self.op), view.operands))}

    def setting(self, *names: str) -> Any:
        """The first of these constant operands or attributes that the op has."""
        return next((self._settings[name] for name in names if name in self._settings), None)

    def sibling(self, name: str) -> Value | None:
        """The op's tensor operand of this name, if it was given."""
        value = _by_name(self.op).get(name)
        return value if value and value.type.dtype else None

    def shape_of(self, value: Value) -> list[int]:
        return list(
            concrete(self.instance.shapes[value if value in self.op.results else value.current], self.sizes)
        ) or [1]

    @property
    def data_shape(self) -> list[int]:
        """That of the op's first operand."""
        return self.shape_of(self.op.operands[0])


def name_of(value: Value, op: Operation) -> str:
    """As the op's schema has it. Empty for an argument that only reaches the op through other ops."""
    return next((name for name, operand in _by_name(op).items() if value in (operand, *_items(operand))), "")


def is_data(name: str, op: Operation) -> bool:
    is_moved = name == "0" and _MOVES_ITS_FIRST.fullmatch(op.kind)
    return bool(is_moved or (_DATA.fullmatch(name) and not _ONLY_SIZES.search(op.kind)))


def _by_name(op: Operation) -> dict[str, Value]:
    return dict(zip(operand_names(op), (value.current for value in op.operands)))


def _items(value: Value) -> list[Value]:
    return value.owner.inputs() if value.owner and value.owner.name == "torch.prim.ListConstruct" else []
