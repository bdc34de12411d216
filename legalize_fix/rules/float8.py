"""8-bit floats on a chip that lacks their format, and products of them."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import DType, Op, Tensor, f32, note, require, show
from legalize_fix.tensor.float8 import decode, encode, is_f8, within_range

_CASTS = ("arith.extf", "arith.truncf", "stablehlo.convert")
_TORCH_CASTS = ("torch.aten.to.dtype", "torch.aten._to_copy", "torch.prims.convert_element_type")


def _converts_f8(op: Op) -> bool:
    """From or to an 8-bit float."""
    return is_f8(op.operand_types[0].dtype) or is_f8(op.result_types[0].dtype)


def _converted(x: Tensor, dtype: DType | None) -> Tensor:
    require(x.dtype.bits <= 32, f"{x.dtype} would be rounded twice on its way through f32")
    note("the f8 conversion is done with integer arithmetic")
    wide = decode(x) if is_f8(x.dtype) else x
    return encode(wide, dtype) if dtype and is_f8(dtype) else wide


@rule(*_CASTS, when=_converts_f8)
def emulate_f8_cast(op: Op, x: Tensor) -> Tensor:
    """Convert to or from an 8-bit float by computing its bits.

    Each chip converts only its own formats: the FNUZ ones on gfx942, none on gfx1100. Any chip can store the
    bytes. Ties go to even, subnormals are kept, and overflow gives infinity, or NaN in a format that has none.
    An explicit rounding mode is declined.
    """
    return _converted(x, op.result_types[0].dtype)


@rule(*_TORCH_CASTS, when=_converts_f8)
def emulate_torch_f8_cast(op: Op, x: Tensor, *_options: object) -> Tensor:
    """Convert to or from an 8-bit float by computing its bits, as `emulate-f8-cast` does."""
    return _converted(x, op.result_types[0].dtype)


@rule("onnx.Cast", "onnx.CastLike", when=_converts_f8, step=Step.RESPELL)
def onnx_f8_cast(
    op: Op, x: Tensor, _model: Tensor | None = None, *, to: int | None = None, saturate: bool = True, round_mode: str = "up"
) -> Tensor:
    """Cast through f32, and bound the value first unless `saturate` is off. `round_mode` is for E8M0 alone."""
    dtype = op.result_types[0].dtype
    return within_range(x, dtype) if dtype and is_f8(dtype) and saturate else x.to(f32)


@rule("torch.aten._scaled_mm")
def scaled_matmul(
    a: Tensor,
    b: Tensor,
    a_scale: Tensor,
    b_scale: Tensor,
    bias: Tensor | None = None,
    result_scale: Tensor | None = None,
    _dtype: DType | None = None,
    _fast_accumulation: bool = False,
) -> Tensor:
    """Extend both factors to f32, multiply, and apply their scales.

    A scale may be for a whole factor, or for each row of the first and each column of the second. Scales for
    blocks are declined, since their layout depends on the chip, and so is a scale for the result.
    """
    require(result_scale is None, "the result has a scale, which PyTorch's back ends apply differently")
    for scale, shape in ((a_scale, (a.shape[0], 1)), (b_scale, (1, b.shape[1]))):
        require(scale.size == 1 or scale.shape == shape, f"a scale of shape {show(scale.shape)} is for blocks")
    note("the product is made in f32, not with f8 matrix instructions")
    product = a.to(f32) @ b.to(f32) * a_scale.to(f32) * b_scale.to(f32)
    return product if bias is None else product + bias.to(f32)
