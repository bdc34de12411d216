"""The activation functions that fused and recurrent ops apply too. Their constants have ONNX's names and defaults."""

from __future__ import annotations

from math import pi
from math import sqrt as root

from legalize_fix.ir.types import DType
from legalize_fix.tensor.core import Tensor, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import clip, erf, exp, maximum, sigmoid
from legalize_fix.tensor.lib.approximation import floats, rounded_to
from legalize_fix.tensor.lib.transcendental import expm1

_GELU_SCALE, _GELU_CUBIC = root(8 / pi), 0.044715


def relu(x: Tensor) -> Tensor:
    return maximum(x, 0)


def leaky_relu(x: Tensor, alpha: Tensor | float = 0.01) -> Tensor:
    return where(x > 0, x, x * alpha)


def thresholded_relu(x: Tensor, alpha: float = 1.0) -> Tensor:
    return where(x > alpha, x, 0)


def elu(x: Tensor, alpha: float = 1, scale: float = 1, input_scale: float = 1) -> Tensor:
    return scale * where(x > 0, x, alpha * expm1(x * input_scale))


def hard_sigmoid(x: Tensor, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return clip(alpha * x + beta, 0, 1)


def softsign(x: Tensor) -> Tensor:
    return x / (1 + abs(x))


def probability_bounds(eps: float, dtype: DType) -> tuple[float, float]:
    """Those of `logit`, which PyTorch computes in the tensor's own type."""
    low = rounded_to(eps, dtype)
    return low, rounded_to(1 - low, dtype)


def swish(x: Tensor, alpha: float = 1) -> Tensor:
    return x * sigmoid(x if alpha == 1 else alpha * x)


def gelu(x: Tensor, approximate: str = "none") -> Tensor:
    [x] = floats(x)
    return x * _tanh_gate(x) if _is_approximate(approximate) else 0.5 * x * (1 + erf(x * root(0.5)))


def gelu_slope(x: Tensor, approximate: str = "none") -> Tensor:
    if not _is_approximate(approximate):
        return 0.5 * (1 + erf(x * root(0.5))) + x * exp(-0.5 * x * x) / root(2 * pi)
    gate = _tanh_gate(x)
    return gate + x * gate * (1 - gate) * _GELU_SCALE * (1 + 3 * _GELU_CUBIC * x * x)


def _is_approximate(form: str) -> bool:
    require(form in ("none", "tanh"), f"GELU has no approximation named {form!r}")
    return form == "tanh"


def _tanh_gate(x: Tensor) -> Tensor:
    return sigmoid(_GELU_SCALE * (x + _GELU_CUBIC * x * x * x))
