"""What `as_strided` addresses. The IR has no storage, so this is sound only for a tensor in row-major order."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.types import i64
from legalize_fix.tensor.core import Tensor, full
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.layout import iota
from legalize_fix.tensor.op import Op
from legalize_fix.tensor.sizes import show, static

_STRIDED_VIEWS = """as_strided broadcast_to diagonal expand expand_as mT movedim narrow numpy_T permute select slice t
    transpose unfold ListUnpack __getitem__ swapaxes swapdims moveaxis mH adjoint matrix_H linalg_diagonal
    broadcast_in_dim _reshape_alias real imag""".split()  # noqa: SIM905
_CONTIGUOUS_FORMAT = 0
_CHANNELS_LAST_FORMATS = (2, 3)


def storage_positions(x: Tensor, shape: Sequence[int], strides: Sequence[int], offset: int) -> Tensor:
    """For each element of a strided view of `x`, its position in the flattened `x`."""
    require(len(shape) == len(strides), f"the strides {list(strides)} do not fit the shape {show(shape)}")
    last = offset + sum((size - 1) * stride for size, stride in zip(shape, strides))
    inside = min([offset, *strides]) >= 0 and last < prod(static(x.shape))
    require(inside or 0 in shape, f"it reads storage outside its operand of shape {show(x.shape)}")
    _require_row_major(x.value.owner)
    positions = full((), offset, i64)
    for size, stride in zip(shape, strides):
        positions = positions[..., None] + iota(size) * stride
    return positions


def _require_row_major(producer: Operation | None) -> None:
    """Most ops hand the strides of their first operand on, so a view may lie several ops back."""
    while producer and (op := producer.origin or producer).operands and op.kind.startswith("torch."):
        name = op.kind.split(".")[2] if op.kind.count(".") > 1 else op.kind
        if name in ("clone", "contiguous") and Op(op).operands[1:] == [_CONTIGUOUS_FORMAT]:
            return
        if name in ("clone", "contiguous", "to", "_to_copy") and isinstance(format := Op(op).operands[-1], int):
            require(format not in _CHANNELS_LAST_FORMATS, "its operand is stored with the channels last")
        require(name not in _STRIDED_VIEWS, f"its strides refer to the storage behind {op.kind}, which the IR lacks")
        producer = op.operands[0].owner
