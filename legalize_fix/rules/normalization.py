"""Batch, layer and RMS normalization. Statistics are always taken in f32 or wider."""

from __future__ import annotations

from collections.abc import Sequence

from legalize_fix.rules import Step, precondition, rule
from legalize_fix.tensor import (
    Axes,
    Decline,
    DType,
    Op,
    Results,
    Size,
    Tensor,
    agree,
    along,
    at_least_f32,
    axis_of,
    f32,
    flatten,
    full,
    mean,
    require,
    rsqrt,
    show,
    widened,
)

_ONNX_LAYER_NORM = "onnx.LayerNormalization"
_ONNX_FLOAT = 1


def moments(x: Tensor, axes: Axes) -> tuple[Tensor, Tensor]:
    """The mean and the biased variance, in two passes: one pass cancels to nothing when the mean is large."""
    center = mean(x, axes, keepdims=True)
    deviation = x - center
    return center, mean(deviation * deviation, axes, keepdims=True)


def affine(x: Tensor, weight: Tensor | None, bias: Tensor | None) -> Tensor:
    scaled = x if weight is None else x * weight
    return scaled if bias is None else scaled + bias


def standardize(x: Tensor, axes: Axes, eps: float) -> tuple[Tensor, Tensor, Tensor]:
    """The standardized tensor, its mean and its inverse standard deviation."""
    center, variance = moments(x, axes)
    inverse = rsqrt(variance + eps)
    return (x - center) * inverse, center, inverse


def divide_by_rms(x: Tensor, axes: Axes, eps: float) -> Tensor:
    return x * rsqrt(mean(x * x, axes, keepdims=True) + eps)


@precondition("torch.aten.rms_norm", "torch.aten.layer_norm", "torch.aten.native_layer_norm")
def _normalizes_the_last_axes(x: Tensor, shape: Sequence[Size], *rest: object) -> None:
    require(x.dtype.is_float, f"it normalizes floats, and its input is {x.dtype}")
    fits = 0 < len(shape) <= x.ndim and agree(shape, x.shape[-len(shape) :])
    require(fits, f"the normalized shape {show(shape)} is not the end of {show(x.shape)}")
    for parameter in rest:
        if isinstance(parameter, Tensor):
            require(
                agree(parameter.shape, shape), f"a weight of shape {show(parameter.shape)} does not fit {show(shape)}"
            )
            require(parameter.dtype.is_float, f"a weight is {parameter.dtype}, not a float")


@rule("torch.aten.rms_norm")
def rms_norm(x: Tensor, shape: Sequence[Size], weight: Tensor | None = None, eps: float | None = None) -> Tensor:
    """Divide by the root of the mean square of the last axes, and scale.

    With no `eps`, PyTorch takes the machine epsilon of the type that it computes in, and so does this.
    """
    x = x.to(widened(x.dtype))
    return affine(divide_by_rms(x, range(-len(shape), 0), x.dtype.epsilon if eps is None else eps), weight, None)


@rule("torch.aten.layer_norm", "torch.aten.native_layer_norm")
@at_least_f32
def layer_norm(
    x: Tensor, shape: Sequence[Size], weight: Tensor | None, bias: Tensor | None, eps: float, _use_cudnn: bool = False
) -> Results:
    """Standardize over the last axes, then scale and shift."""
    standard, center, inverse = standardize(x, range(-len(shape), 0), eps)
    return affine(standard, weight, bias), center, inverse


_BATCH_NORMS = ("torch.aten.miopen_batch_norm",)


@precondition(*_BATCH_NORMS)
def _has_a_parameter_for_each_channel(x: Tensor, *rest: object) -> None:
    require(x.dtype.is_float and x.ndim >= 2, f"it needs floats with a channel axis, not {x.dtype} {show(x.shape)}")
    for parameter in rest:
        if isinstance(parameter, Tensor):
            fits = agree([parameter.size], x.shape[1:2])
            require(fits, f"a parameter of shape {show(parameter.shape)} does not fit the channels of {show(x.shape)}")


@rule(*_BATCH_NORMS)
@at_least_f32
def batch_norm(
    x: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    training: bool,
    _momentum: object,
    eps: float,
) -> Results:
    """Write batch normalization, as ROCm builds of PyTorch export it, as (x - mean) / sqrt(var + eps).

    No compiler knows MIOpen's op. The parameters may be f32 beside a narrower input. In training the other
    two results are the batch's mean and inverse standard deviation; in inference they are empty. The
    running statistics are operands that the IR cannot change, so the momentum has nothing to act on.
    """
    weight, bias = (None if p is None else along(p, 1, x.ndim) for p in (weight, bias))
    if training:
        standard, center, inverse = standardize(x, [0, *range(2, x.ndim)], eps)
        return affine(standard, weight, bias), flatten(center), flatten(inverse)
    if running_mean is None or running_var is None:
        raise Decline("in inference it needs the running mean and variance")
    standard = (x - along(running_mean, 1, x.ndim)) * along(rsqrt(running_var + eps), 1, x.ndim)
    return affine(standard, weight, bias), full([0], 0, x.dtype), full([0], 0, x.dtype)


@precondition(_ONNX_LAYER_NORM)
def _scales_the_normalized_axes(x: Tensor, *parameters: Tensor | None, axis: int = -1, **_: object) -> None:
    require(x.dtype.is_float, f"it normalizes floats, and its input is {x.dtype}")
    axis_of(axis, x.ndim)
    for parameter in parameters:
        if parameter is not None:
            parameter.broadcast_to(*x.shape)


def _has_a_mistyped_epsilon(op: Op) -> bool:
    """Where epsilon is not an f32."""
    return op.attribute_type("epsilon") not in (None, "f32")


def _has_a_narrow_input(op: Op) -> bool:
    """Where the input is narrower than f32."""
    dtype = op.operand_types[0].dtype
    return dtype is not None and dtype.is_narrow_float


@rule(_ONNX_LAYER_NORM, when=_has_a_mistyped_epsilon, step=Step.REPAIR)
def f32_epsilon(op: Op) -> Results:
    """Restate epsilon as the f32 that ONNX requires.

    Converting a model to bf16 or f16 often converts this attribute too, and the compilers then no longer
    recognize the op. An op that also asks for narrow statistics is left to the next rule.
    """
    require(op.attribute("stash_type", _ONNX_FLOAT) == _ONNX_FLOAT, "its stash_type would keep the statistics narrow")
    return op.again(epsilon=float(op.attribute("epsilon")))


@rule(_ONNX_LAYER_NORM, when=_has_a_narrow_input, step=Step.PROMOTE)
def layer_norm_in_f32(op: Op) -> Results:
    """Run a bf16 or f16 LayerNormalization in f32, and round its result once.

    IREE 3.0 takes the op only if `stash_type`, which defaults to f32, is the input's type. Setting it to
    bf16 would compile too, but would lose the precision of the statistics.
    """
    operands = [x.to(widened(x.dtype)) if isinstance(x, Tensor) else x for x in op.operands]
    dtypes = [type.dtype and f32 for type in op.result_types]
    return op.again(*operands, dtypes=dtypes, stash_type=_ONNX_FLOAT)


@rule(_ONNX_LAYER_NORM)
@at_least_f32
def onnx_layer_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: DType = f32,
) -> Results:
    """Standardize over the axes from `axis` on, then scale and shift.

    The statistics are f32 even if `stash_type` asks for less, and f64 if it or the input is.
    """
    x = x.to(stash_type if stash_type.bits > x.dtype.bits else x.dtype)
    standard, center, inverse = standardize(x, range(axis_of(axis, x.ndim), x.ndim), epsilon)
    return affine(standard, scale, bias), center, inverse
