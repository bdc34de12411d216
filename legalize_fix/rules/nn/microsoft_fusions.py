"""An op and its activation, as ONNX Runtime's optimizer fuses them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from legalize_fix.rules import Step, rule
from legalize_fix.rules.linalg.products import gemm
from legalize_fix.rules.nn.onnx_convolution import onnx_conv
from legalize_fix.tensor import Tensor, at_least_f32, clip, require, sigmoid, tanh
from legalize_fix.tensor.lib.activations import elu, hard_sigmoid, leaky_relu, relu, softsign, thresholded_relu
from legalize_fix.tensor.lib.transcendental import softplus

# Each function, and how many parameters it takes.
_ACTIVATIONS: dict[str, tuple[Callable[..., Tensor], int]] = {
    "": (lambda x: x, 0),
    "Relu": (relu, 0),
    "Tanh": (tanh, 0),
    "Sigmoid": (sigmoid, 0),
    "Softplus": (softplus, 0),
    "Softsign": (softsign, 0),
    "Elu": (elu, 1),
    "LeakyRelu": (leaky_relu, 1),
    "ThresholdedRelu": (thresholded_relu, 1),
    "HardSigmoid": (hard_sigmoid, 2),
    "Clip": (clip, 2),
}


def _activated(x: Tensor, name: str, parameters: Sequence[float]) -> Tensor:
    require(name in _ACTIVATIONS, f"the activation {name} is unknown")
    function, count = _ACTIVATIONS[name]
    require(len(parameters) == count, f"the activation {name} takes {count} parameters, and has {len(parameters)}")
    return function(x, *parameters)


@rule("onnx.FusedConv", step=Step.RESPELL)
@at_least_f32
def fused_conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    residual: Tensor | None = None,
    *,
    activation: str = "",
    activation_params: Sequence[float] = (),
    **window: Any,
) -> Tensor:
    """Convolve, add the residual, and apply the activation."""
    known = {"kernel_shape", "strides", "pads", "dilations", "auto_pad", "group"}
    require(window.keys() <= known, f"this rule does not implement {', '.join(window.keys() - known)}")
    result = onnx_conv(x, weight, bias, **window)
    return _activated(result if residual is None else result + residual, activation, activation_params)


@rule("onnx.FusedGemm")
@at_least_f32
def fused_gemm(
    a: Tensor,
    b: Tensor,
    bias: Tensor | None = None,
    *,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: bool = False,
    transB: bool = False,
    activation: str = "",
    activation_alpha: float | None = None,
    activation_beta: float | None = None,
) -> Tensor:
    """Multiply, add the bias, and apply the activation."""
    product = gemm(a, b, bias, alpha=alpha, beta=beta, transA=transA, transB=transB)
    assert isinstance(product, Tensor)
    return _activated(product, activation, [each for each in (activation_alpha, activation_beta) if each is not None])
