"""Activation functions, gated units, and the gradients that a training graph has of them."""

from __future__ import annotations

from collections.abc import Sequence
from math import nan

from legalize_fix.rules import rule
from legalize_fix.rules.elementwise.formula_tables import apply, formulas
from legalize_fix.tensor import (
    DType,
    Op,
    Tensor,
    along,
    as_floats,
    at_least_f32,
    axis_of,
    clip,
    concatenate,
    exp,
    require,
    sigmoid,
    slice_along,
    tanh,
    where,
)
from legalize_fix.tensor.lib.activations import (
    elu,
    gelu,
    gelu_slope,
    hard_sigmoid,
    leaky_relu,
    probability_bounds,
    relu,
    softsign,
    swish,
    thresholded_relu,
)
from legalize_fix.tensor.lib.approximation import rounded_to
from legalize_fix.tensor.lib.broadcasting import aligned_to, broadcasting
from legalize_fix.tensor.lib.transcendental import softplus

_SELU_ALPHA, _SELU_SCALE = 1.6732632423543772, 1.0507009873554805


def _celu(x: Tensor, alpha: float = 1) -> Tensor:
    require(alpha != 0, "alpha is 0, and CELU divides by it")
    return elu(x, alpha, 1, 1 / alpha)


def _softplus(x: Tensor, beta: float = 1, threshold: float = 20) -> Tensor:
    return where(x * beta > threshold, x, softplus(x * beta) / beta)


def _aten_hard_sigmoid(x: Tensor) -> Tensor:
    return clip(x + 3, 0, 6) / 6


# Each takes the op's constants under their ONNX names, or in their ATen order.
_ACTIVATIONS = formulas({
    "aten.elu onnx.Elu": elu,
    "aten.celu onnx.Celu": _celu,
    "aten.selu onnx.Selu": lambda x, alpha=_SELU_ALPHA, gamma=_SELU_SCALE: elu(x, alpha, gamma),
    "aten.gelu onnx.Gelu": gelu,
    "aten.silu onnx.Swish": swish,
    "aten.mish onnx.Mish": lambda x: x * tanh(softplus(x)),
    "aten.softplus": _softplus,
    "onnx.Softplus": softplus,
    "aten.log_sigmoid": lambda x: -softplus(-x),
    "onnx.Softsign": softsign,
    "aten.hardsigmoid": _aten_hard_sigmoid,
    "onnx.HardSigmoid": hard_sigmoid,
    "aten.hardswish onnx.HardSwish": lambda x: x * _aten_hard_sigmoid(x),
    "aten.relu onnx.Relu": relu,
    "aten.relu6": lambda x: clip(x, 0, 6),
    "aten.leaky_relu onnx.LeakyRelu": leaky_relu,
    "aten.threshold": lambda x, threshold, value: where(x <= threshold, value, x),
    "onnx.ThresholdedRelu": thresholded_relu,
    "aten.hardshrink": lambda x, width=0.5: where(abs(x) <= width, 0, x),
    "aten.softshrink": lambda x, width=0.5: x - clip(x, -width, width),
    "onnx.Shrink": lambda x, bias=0.0, lambd=0.5: where(x < -lambd, x + bias, where(x > lambd, x - bias, 0)),
})  # fmt: skip


def _as_compared(op: Op, constants: Sequence[object]) -> Sequence[object]:
    """PyTorch's shrinking functions round their width to the tensor's type. The others compare in f32."""
    dtype = op.operand_types[0].dtype
    return [rounded_to(each, dtype) for each in constants] if dtype and "shrink" in op.name else constants


@rule(*_ACTIVATIONS)
@at_least_f32
def activation(op: Op, x: Tensor, *constants: float | str, **attributes: float | str) -> Tensor:
    """Write an activation function as its formula, in f32 or wider."""
    return apply(_ACTIVATIONS[op.name], x, *_as_compared(op, constants), **attributes)


@rule("torch.aten.log_sigmoid_forward")
@as_floats
def log_sigmoid_with_buffer(x: Tensor) -> Tensor:
    """Compute -softplus(-x). The second result is a kernel's scratch space, and is declined if it is read."""
    return -softplus(-x)


@rule("torch.aten.prelu", "torch.aten._prelu_kernel", "onnx.PRelu")
@at_least_f32
def parametric_relu(op: Op, x: Tensor, slope: Tensor) -> Tensor:
    """Scale what is not positive. `aten.prelu` has a slope for each channel; the others' slopes broadcast."""
    require(op.name != "onnx.PRelu" or (op.opset() or 7) >= 7, "before opset 7 its slope does not broadcast")
    if op.name == "torch.aten.prelu":
        slope = along(slope, 1, x.ndim) if x.ndim > 1 else slope.reshape()
    return leaky_relu(x, aligned_to(slope, x.shape))


def _halves(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    size = x.shape[axis_of(axis, x.ndim)]
    half = int(size) // 2
    require(size == 2 * half, f"an axis of size {size} has no halves")
    return slice_along(x, axis, 0, half), slice_along(x, axis, half, 2 * half)


@rule("torch.aten.glu")
@as_floats
def gated_linear_unit(x: Tensor, axis: int = -1) -> Tensor:
    """Multiply the first half of an axis by the sigmoid of the second."""
    value, gate = _halves(x, axis)
    return value * sigmoid(gate)


@rule("torch.aten.glu_backward")
@as_floats
def gated_linear_unit_gradient(gradient: Tensor, x: Tensor, axis: int) -> Tensor:
    """Join the gradients of the value and of the gate."""
    value, gate = _halves(x, axis)
    opening = sigmoid(gate)
    return concatenate([gradient * opening, gradient * value * opening * (1 - opening)], axis)


_GATES = formulas({"onnx.SwiGLU": swish, "onnx.GeGLU": gelu})


@rule(*_GATES)
@as_floats
@broadcasting
def gated_activation(op: Op, gate: Tensor, value: Tensor, **attributes: float | str) -> Tensor:
    """Multiply the value by the Swish or the GELU of the gate."""
    return apply(_GATES[op.name], gate, **attributes) * value


def _mish_slope(x: Tensor) -> Tensor:
    gate = tanh(softplus(x))
    return gate + x * sigmoid(x) * (1 - gate * gate)


def _logit_gradient(gradient: Tensor, x: Tensor, eps: float | None, dtype: DType) -> Tensor:
    is_bounded = eps is not None and eps >= 0
    low, high = probability_bounds(eps if eps and is_bounded else 0, dtype)
    return where((x < low) | (x > high), 0 if is_bounded else nan, gradient / (x * (1 - x)))


# Each takes the incoming gradient, the activation's input x or its output y, and the op's constants.
_GRADIENTS = formulas({
    "aten.sigmoid_backward": lambda g, y: g * y * (1 - y),
    "aten.tanh_backward": lambda g, y: g * (1 - y * y),
    "aten.gelu_backward": lambda g, x, approximate="none": g * gelu_slope(x, approximate),
    "aten.silu_backward": lambda g, x: g * sigmoid(x) * (1 + x * (1 - sigmoid(x))),
    "aten.mish_backward": lambda g, x: g * _mish_slope(x),
    "aten.softplus_backward": lambda g, x, beta, threshold: where(x * beta > threshold, g, g * sigmoid(x * beta)),
    "aten.threshold_backward": lambda g, x, threshold: where(x <= threshold, 0, g),
    "aten.leaky_relu_backward": lambda g, x, slope, _is_result: where(x > 0, g, g * slope),
    "aten.hardtanh_backward": lambda g, x, low, high: where((x <= low) | (x >= high), 0, g),
    "aten.hardsigmoid_backward": lambda g, x: where(abs(x) < 3, g / 6, 0),
    "aten.hardswish_backward": lambda g, x: where(x <= -3, 0, where(x < 3, g * (x / 3 + 0.5), g)),
    "aten.hardshrink_backward aten.softshrink_backward": lambda g, x, width: where(abs(x) <= width, 0, g),
    "aten.logit_backward": _logit_gradient,
    "aten.log_sigmoid_backward": lambda g, x, _buffer: g * sigmoid(-x),
})  # fmt: skip


@rule(*_GRADIENTS)
@as_floats
def activation_gradient(op: Op, gradient: Tensor, x: Tensor, *constants: Tensor | float | str | None) -> Tensor:
    """Multiply the incoming gradient by the activation's derivative."""
    if op.name == "torch.aten.logit_backward":
        return apply(_GRADIENTS[op.name], gradient, x, *constants, dtype=op.operand_types[1].dtype)
    return apply(_GRADIENTS[op.name], gradient, x, *_as_compared(op, constants))


@rule("torch.aten.elu_backward")
@as_floats
def elu_gradient(
    gradient: Tensor, alpha: float, scale: float, input_scale: float, is_result: bool, x: Tensor
) -> Tensor:
    """Multiply the incoming gradient by ELU's derivative, which its input or its result gives."""
    curve = x + alpha * scale if is_result else alpha * scale * exp(x * input_scale)
    return gradient * where(x <= 0, input_scale * curve, scale)
