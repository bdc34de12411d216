"""ONNX's layer, RMS, group, instance and batch normalization. Statistics are always taken in f32 or wider."""

from __future__ import annotations

from typing import Literal

from legalize_fix.rules import Step, precondition, rule
from legalize_fix.tensor import (
    DType,
    Op,
    Results,
    Tensor,
    at_least_f32,
    axis_of,
    f32,
    flatten,
    repeat,
    require,
    widened,
)
from legalize_fix.tensor.lib.normalization import (
    affine,
    affine_by_channel,
    all_but_channels,
    divide_by_rms,
    moments,
    standardize,
    standardize_groups,
    standardize_with,
)

_LAYER_NORM = "onnx.LayerNormalization"
_ONNX_FLOAT = 1


def _stashed(x: Tensor, stash_type: DType) -> Tensor:
    return x.to(stash_type if stash_type.bits > x.dtype.bits else x.dtype)


def _axes_from(axis: int, x: Tensor) -> range:
    return range(axis_of(axis, x.ndim), x.ndim)


@precondition(_LAYER_NORM)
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


@rule(_LAYER_NORM, when=_has_a_mistyped_epsilon, step=Step.REPAIR)
def f32_epsilon(op: Op) -> Results:
    """Restate epsilon as the f32 that ONNX requires.

    Converting a model to bf16 or f16 often converts this attribute too, and the compilers then no longer
    recognize the op. An op that also asks for narrow statistics is left to the next rule.
    """
    require(op.attribute("stash_type", _ONNX_FLOAT) == _ONNX_FLOAT, "its stash_type would keep the statistics narrow")
    return op.again(epsilon=float(op.attribute("epsilon")))


@rule(_LAYER_NORM, when=_has_a_narrow_input, step=Step.PROMOTE)
def layer_norm_in_f32(op: Op) -> Results:
    """Run a bf16 or f16 LayerNormalization in f32, and round its result once.

    IREE 3.0 takes the op only if `stash_type`, which defaults to f32, is the input's type. Setting it to
    bf16 would compile too, but would lose the precision of the statistics.
    """
    operands = [x.to(widened(x.dtype)) if isinstance(x, Tensor) else x for x in op.operands]
    dtypes = [type.dtype and f32 for type in op.result_types]
    return op.again(*operands, dtypes=dtypes, stash_type=_ONNX_FLOAT)


@rule(_LAYER_NORM)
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
    standard, center, inverse = standardize(_stashed(x, stash_type), _axes_from(axis, x), epsilon)
    return affine(standard, scale, bias), center, inverse


@rule("onnx.RMSNormalization", "onnx.SimplifiedLayerNormalization")
@at_least_f32
def onnx_rms_norm(
    x: Tensor, scale: Tensor, *, axis: int = -1, epsilon: float = 1e-5, stash_type: DType = f32
) -> Results:
    """Divide by the root of the mean square of the axes from `axis` on, and scale.

    SimplifiedLayerNormalization is ONNX Runtime's older name for the op. Its second result is the inverse root.
    """
    quotient, inverse = divide_by_rms(_stashed(x, stash_type), _axes_from(axis, x), epsilon)
    return quotient * scale, inverse


@rule("onnx.GroupNormalization")
@at_least_f32
def onnx_group_norm(
    x: Tensor, scale: Tensor, bias: Tensor, *, num_groups: int, epsilon: float = 1e-5, stash_type: DType = f32
) -> Tensor:
    """Standardize each sample's groups of channels, then scale and shift.

    The scale and the bias have an element for each channel, or as in opset 18, for each group.
    """
    standard, _, _ = standardize_groups(_stashed(x, stash_type), num_groups, epsilon)
    if scale.size == num_groups:
        scale, bias = (repeat(vector, x.shape[1] // num_groups, 0) for vector in (scale, bias))
    return affine_by_channel(standard, scale, bias)


@rule("onnx.InstanceNormalization")
@at_least_f32
def onnx_instance_norm(x: Tensor, scale: Tensor, bias: Tensor, *, epsilon: float = 1e-5) -> Tensor:
    """Standardize each channel of each sample, then scale and shift."""
    return affine_by_channel(standardize(x, range(2, x.ndim), epsilon)[0], scale, bias)


@rule("onnx.BatchNormalization")
@at_least_f32
def onnx_batch_norm(
    op: Op,
    x: Tensor,
    scale: Tensor,
    bias: Tensor,
    running_mean: Tensor,
    running_var: Tensor,
    *,
    epsilon: float = 1e-5,
    momentum: float = 0.9,
    training_mode: bool = False,
    spatial: Literal[1] = 1,
) -> Results:
    """Standardize each channel by the running statistics, or in training by the batch's, then scale and shift.

    In training the other results are the updated running statistics. Unlike PyTorch's, the variance is the
    biased one, and the momentum weighs the old value. The five results of opsets before 14 are declined.
    """
    if not training_mode:
        require(len(op.result_types) == 1, "its extra results ask for training, as opsets before 14 did")
        return [affine_by_channel(standardize_with(x, running_mean, running_var, epsilon), scale, bias)]
    center, variance = map(flatten, moments(x, all_but_channels(x)))
    return (
        affine_by_channel(standardize_with(x, center, variance, epsilon), scale, bias),
        running_mean * momentum + center * (1 - momentum),
        running_var * momentum + variance * (1 - momentum),
    )
