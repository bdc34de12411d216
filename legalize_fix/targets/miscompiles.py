"""Ops that a compiler accepts and lowers wrongly. `tests/test_miscompiles.py` shows each entry to be still true."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from legalize_fix.ir.barrier import is_behind_a_barrier
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import literal
from legalize_fix.ir.types import f32, u8
from legalize_fix.targets.base import Target
from legalize_fix.targets.iree import IreeTarget


@dataclass(frozen=True)
class Miscompile:
    op: str
    fault: str
    rule: str  # the one that mends it
    when: Callable[[Operation], object] = lambda op: True
    back_ends: tuple[str, ...] = ("iree", "linalg")  # IREE embeds torch-mlir's lowering to linalg
    sign: str = ""  # a word that the file must hold too, for a common op
    fallback: str = ""  # the rule for where that one declines

    @property
    def message(self) -> str:
        return f"{self.op} compiles, but {self.fault}"


def _has_dynamic_pixels(op: Operation) -> bool:
    return None in (op.operands[0].type.shape or ())[2:]


def _puts_channels_first(op: Operation) -> bool:
    """It comes out right only if the result has as many channels as a block is wide."""
    channels = (op.results[0].type.shape or ())[1:2]
    return op.attribute("torch.onnx.mode") == "CRD" and channels != (op.attribute("torch.onnx.blocksize"),)


def _has_a_bias_and_a_scale_per_channel(op: Operation) -> bool:
    return op.operands[4].type.count > 1 and any(value.type.dtype for value in op.operands[8:])


def _takes_the_last_on_a_dynamic_axis(op: Operation) -> bool:
    shape = op.operands[0].type.shape
    return bool(
        op.attribute("torch.onnx.select_last_index") and shape and shape[op.attribute("torch.onnx.axis") or 0] is None
    )


def _expands_a_dynamic_one(op: Operation) -> bool:
    """A dynamic size that is known to be 1, or that is expanded to a constant and so may well be."""
    x, shape = op.operands[0].current, op.operands[1].current
    found = x.inferred.shape if x.inferred else x.type.shape or ()
    constants = literal(shape)
    wanted = constants.tolist() if constants is not None else shape.inferred.elements if shape.inferred else None
    sizes = zip(reversed(x.type.shape or ()), reversed(found), reversed(wanted or ()))
    return any(
        declared is None and to != 1 and (size == 1 or (not isinstance(size, int) and isinstance(to, int)))
        for declared, size, to in sizes
    )


def _merges_dynamic_axes_and_more(op: Operation) -> bool:
    """Beside merging dynamic axes, it merges static ones or adds one of size 1."""
    old, new = (value.type.shape or () for value in (op.operands[0], op.results[0]))
    merges_dynamic = len(new) > 1 and old.count(None) > new.count(None) > 0
    static_old, static_new = ([size for size in shape if size not in (None, 1)] for shape in (old, new))
    return merges_dynamic and (len(static_new) < len(static_old) or new.count(1) > old.count(1))


def _rounds_to_e4m3(op: Operation) -> bool:
    """A selection is how the rule that mends it ends."""
    producer = op.operands[0].current.owner
    return "f8E4M3FN>" in op.results[0].type.text and not (producer and producer.name == "torch.aten.where.self")


def _is_unsigned(op: Operation) -> bool:
    return any(value.type.dtype == u8 for value in (*op.operands, *op.results))


def _has_dequantized_factors(op: Operation) -> bool:
    return all(value.owner and value.owner.kind == "onnx.DequantizeLinear" for value in op.inputs()[:2])


def _takes_the_nearest(op: Operation) -> bool:
    return op.attribute("torch.onnx.mode") in (None, "nearest")


def _casts_bytes_to_f32(op: Operation) -> bool:
    return (op.operands[0].type.dtype, op.results[0].type.dtype) == (u8, f32)


def _carries_dynamic_tensors(op: Operation) -> bool:
    return any(None in (value.type.shape or ()) and not is_behind_a_barrier(value.current) for value in op.operands)


_TOSA = ("tosa", "tosa-1.0")
_ALL_STOCK = ("iree", "torch", "linalg", "stablehlo", *_TOSA)  # for a fault of the front end
_ON_CODES = {
    "QuantizeLinear": "quantize-linear",
    "DequantizeLinear": "dequantize-linear",
    "QLinearConv": "qlinear-conv",
    "QLinearAdd": "qlinear-arithmetic",
    "QLinearMul": "qlinear-arithmetic",
    "QLinearGlobalAveragePool": "qlinear-global-average-pool",
    "QLinearSigmoid": "qlinear-activation",
    "ConvInteger": "conv-integer",
    "MaxPool": "onnx-max-pool",
}
_LOSES_THE_SIGN = "takes unsigned integers for signed ones"
_STOPS_IN_A_VIEW = "stops at run time when it merges dynamic axes"

KNOWN = (
    Miscompile("onnx.InstanceNormalization", "gives NaN at dynamic sizes", "onnx-instance-norm", _has_dynamic_pixels),
    Miscompile(
        "onnx.DepthToSpace",
        "mixes up the channels in mode CRD",
        "trade-depth-and-space",
        _puts_channels_first,
        _ALL_STOCK,
    ),
    Miscompile("onnx.Expand", "stops at run time when a dynamic size is 1", "onnx-expand", _expands_a_dynamic_one),
    Miscompile("onnx.Reshape", _STOPS_IN_A_VIEW, "onnx-reshape", _merges_dynamic_axes_and_more),
    Miscompile("torch.aten.view", _STOPS_IN_A_VIEW, "view-through-rank-1", _merges_dynamic_axes_and_more),
    Miscompile(
        "onnx.QLinearConv",
        "scales its bias wrongly when each channel has a scale",
        "qlinear-conv",
        _has_a_bias_and_a_scale_per_channel,
        _ALL_STOCK,
    ),
    *(
        Miscompile(
            name,
            "gives a wrong last index on a dynamic axis",
            "onnx-position-of-extreme",
            _takes_the_last_on_a_dynamic_axis,
        )
        for name in ("onnx.ArgMax", "onnx.ArgMin")
    ),
    *(
        Miscompile(
            name,
            "may read one dynamic tensor that it carries in place of another",
            "keep-carried-tensors-apart",
            _carries_dynamic_tensors,
            back_ends=("iree",),
        )
        for name in ("stablehlo.while", "torch.prim.Loop")
    ),
    Miscompile("onnx.GridSample", "gives wrong numbers for points outside the image", "onnx-grid-sample"),
    Miscompile("torch.aten.grid_sampler", "gives wrong numbers for points outside the image", "grid-sample"),
    Miscompile("onnx.MaxPool", _LOSES_THE_SIGN, "onnx-max-pool", _is_unsigned),
    *(
        Miscompile(f"onnx.{name}", _LOSES_THE_SIGN, "signed-codes", _is_unsigned, _TOSA, fallback=rule)
        for name, rule in _ON_CODES.items()
    ),
    Miscompile("onnx.Cast", _LOSES_THE_SIGN, "within-tosa-types", _casts_bytes_to_f32, _TOSA, sign="ui8>"),
    Miscompile("onnx.Resize", "picks the wrong neighbour in mode nearest", "onnx-resize", _takes_the_nearest, _TOSA),
    *(
        Miscompile(name, "is undefined for a negative base", "signed-power", back_ends=("tosa-1.0",))
        for name in ("onnx.Pow", "torch.aten.pow.Tensor_Scalar")
    ),
    Miscompile("onnx.Det", "gives NaN when it meets a zero on the diagonal", "determinant"),
    Miscompile("onnx.LpNormalization", "gives NaN for a row of zeros", "lp-normalization", back_ends=_ALL_STOCK),
    Miscompile(
        "torch.aten.to.dtype",
        "does not saturate to f8E4M3FN, and on the CPU rounds some small numbers to 0",
        "round-before-f8-cast",
        _rounds_to_e4m3,
        sign="f8E4M3FN>",
    ),
    Miscompile("torch.aten.softshrink", "has the wrong sign below -lambda", "activation"),
    Miscompile("torch.aten.logcumsumexp", "overflows above 88", "running-log-sum"),
)

#: These are right, but a quantized model is meant for an NPU's integer units.
IN_FLOATS = (
    Miscompile(
        "onnx.MatMul", "runs in floats", "multiply-codes", _has_dequantized_factors, ("tosa-1.0",), "Dequantize"
    ),
    Miscompile("onnx.Conv", "runs in floats", "convolve-codes", _has_dequantized_factors, ("tosa-1.0",), "Dequantize"),
    Miscompile("onnx.QLinearConv", "runs in floats", "qlinear-conv", back_ends=("tosa-1.0",), fallback="signed-codes"),
)
_ALL = (*IN_FLOATS, *KNOWN)


def find(op: Operation, targets: Sequence[Target]) -> Miscompile | None:
    kind = op.kind
    return next((each for each in _ALL if each.op == kind and _concerns(each, targets) and _holds(each, op)), None)


def may_be_in(text: str, targets: Sequence[Target]) -> bool:
    """Only to spare a parse."""
    return any(_concerns(each, targets) and each.op in text and each.sign in text for each in _ALL)


def _concerns(known: Miscompile, targets: Sequence[Target]) -> bool:
    names = ("iree" if isinstance(target, IreeTarget) else target.name for target in targets if target.is_stock)
    return any(name in known.back_ends for name in names)


def _holds(known: Miscompile, op: Operation) -> bool:
    try:
        return bool(known.when(op))
    except (IndexError, TypeError):  # an ill-formed op is for its probe to find
        return False
