"""Plain ops on tensors that TOSA 1.0 cannot hold."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from legalize_fix.rules import Step, rule
from legalize_fix.rules.spellings import names, stem
from legalize_fix.tensor import Op, Tensor, f32, require, static, swapaxes, u8
from legalize_fix.tensor.emitters.narrow_tosa import HIGHEST_RANK
from legalize_fix.tensor.lib.broadcasting import aligned, stretch_to

_ARITHMETIC = {"add": Tensor.__add__, "sub": Tensor.__sub__, "mul": Tensor.__mul__, "div": Tensor.__truediv__}


def _is_beyond_tosa(op: Op) -> bool:
    """Where a tensor has more than six axes, or is of ui8."""
    types = (*op.operand_types, *op.result_types)
    return any(len(type.shape or ()) > HIGHEST_RANK or type.dtype == u8 for type in types)


@rule(
    *names("""aten.view aten._unsafe_view aten.reshape aten.unsqueeze aten.clone aten.contiguous aten.permute
        aten.transpose.int aten.expand aten.broadcast_to aten.add.Tensor aten.sub.Tensor aten.mul.Tensor aten.div.Tensor
        onnx.Reshape onnx.Unsqueeze onnx.Squeeze onnx.Flatten onnx.Transpose onnx.Expand onnx.Add onnx.Sub onnx.Mul
        onnx.Cast aten.to.dtype"""),
    when=_is_beyond_tosa,
    step=Step.RESPELL,
)
def within_tosa_types(op: Op, x: Tensor, *options: Any, perm: Sequence[int] = (), **_shape_options: object) -> Tensor:
    """For `tosa-1.0`, work on merged axes, and on si32 in place of ui8. The sizes must be static.

    The algebra does this for every rule, so such a tensor is never made if all its users are rewritten.
    """
    kind, shape = stem(op.name).lower(), static(op.result_types[0].shape or ())
    if kind in ("cast", "to"):
        require(op.result_types[0].dtype == f32, "it is no cast to f32")
        return x.to(f32)
    if kind in _ARITHMETIC:
        require(isinstance(options[0], Tensor) and (kind != "div" or x.dtype.is_float), "it is no plain arithmetic")
        require(options[1:] in ((), (1,)), "it scales its second operand")
        return _ARITHMETIC[kind](*aligned(x, options[0]))
    if kind == "permute" or op.name == "onnx.Transpose":
        return x.transpose(*(options[0] if options else perm or reversed(range(x.ndim))))
    if kind == "transpose":
        return swapaxes(x, *options)
    return stretch_to(x, shape) if kind in ("expand", "broadcast_to") else x.reshape(*shape)
