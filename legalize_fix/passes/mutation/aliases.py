"""Which torch ops share their operand's storage or write to it, and how to write back through a view."""

from __future__ import annotations

import re
from collections.abc import Sequence

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.types import Type, parse_type
from legalize_fix.tensor import Decline
from legalize_fix.tensor.emitters.torch import TorchEmitter
from legalize_fix.tensor.op import unwrap

_MUTABLE = re.compile(r"(?<![\w])tensor\b(?!\.)")
_SCATTERS = {
    "torch.aten.select.int": "torch.aten.select_scatter",
    "torch.aten.slice.Tensor": "torch.aten.slice_scatter",
    "torch.aten.diagonal": "torch.aten.diagonal_scatter",
}
_OWN_INVERSES = ("torch.aten.transpose.int", "torch.aten.t", "torch.tensor_static_info_cast")
_RESHAPES = tuple(f"torch.aten.{name}" for name in ("view", "squeeze", "squeeze.dim", "unsqueeze", "alias", "detach"))
_MAY_SHARE = re.compile(
    r"torch\.(derefine|prim\.(List|Tuple|unchecked_cast|data)\w*|prims\.\w+|aten\.(__getitem__|_unsafe_view|_?reshape\w*"
    r"|view\w*|(un)?flatten|ravel|contiguous|to|type_as|cpu|cuda|expand\w*|broadcast_\w+|narrow|unfold|as_strided"
    r"|\w*split\w*|\w*chunk|unbind|squeeze|move(dim|axis)|swap\w+|m[TH]|numpy_T|adjoint|real|imag|_?conj|resolve_\w+"
    r"|\w*dropout|atleast_\w+|meshgrid|positive|lift_fresh|einsum|sum_to_size|pin_memory|slice|add\.t))(\.|$)"
)
_IN_PLACE = re.compile(r"(torch\.aten\.)(?:__i([a-z]+)__|(\w*[a-z\d])_)(\.\w+|$)")
_CHANGES_THE_SHAPE = ("t", "transpose", "squeeze", "unsqueeze", "resize", "resize_as", "set", "as_strided", "swapaxes")


def is_mutable(type: Type) -> bool:
    """A `!torch.tensor`, or something that holds one."""
    return type.text.startswith("!torch.") and bool(_MUTABLE.search(type.text))


def as_value_type(type: Type) -> Type:
    return parse_type(_MUTABLE.sub("vtensor", type.text)) if is_mutable(type) else type


def is_view(op: Operation) -> bool:
    """One that `written_back` can undo."""
    return op.kind in (*_SCATTERS, *_OWN_INVERSES, *_RESHAPES, "torch.aten.permute")


def may_share_storage(op: Operation) -> bool:
    return bool(_MAY_SHARE.match(op.kind))


def functional_name(op: Operation) -> str | None:
    """`aten.add.Tensor` for `aten.add_.Tensor`, and None for an op that writes to nothing."""
    if op.kind.endswith((".out", "_out")):
        raise Decline(f"{op.kind} on line {op.line} writes to an operand of its own")
    if not (match := _IN_PLACE.fullmatch(op.kind)):
        return None
    dialect, operator, name, overload = match.groups()
    if name in _CHANGES_THE_SHAPE:
        raise Decline(f"{op.kind} on line {op.line} changes a tensor's shape in place")
    return f"{dialect}{name or f'__{operator}__'}{overload}"


def written_back(emitter: TorchEmitter, view: Operation, options: Sequence[Value], base: Value, new: Value) -> Value:
    """`base`, with `new` in place of its view. `options` are the view's other operands."""
    if view.kind in _SCATTERS:
        return emitter.op(_SCATTERS[view.kind], [base, new, *options], base.type)
    if view.kind in _OWN_INVERSES:
        return emitter.op(view.kind, [new, *options], base.type)
    if view.kind in _RESHAPES:
        sizes = emitter.op("torch.aten.size", [base], parse_type("!torch.list<int>"))
        return emitter.op("torch.aten.view", [new, sizes], base.type)
    order = unwrap(options[0])
    if not isinstance(order, list) or not all(isinstance(axis, int) for axis in order):
        raise Decline(f"the order of the permutation on line {view.line} is known only at run time")
    inverse = sorted(range(len(order)), key=lambda position: order[position] % len(order))
    return emitter.op(view.kind, [new, emitter.operand(inverse)], base.type)
