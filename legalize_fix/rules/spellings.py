"""Shorthand for the long lists of op names that one rule serves."""

import re
from collections.abc import Callable

from legalize_fix.tensor import Op


def names(text: str) -> list[str]:
    """The ops that a text lists, in which ATen and prims ops go without their `torch.`."""
    return [f"torch.{name}" if name.startswith(("aten.", "prims.")) else name for name in text.split()]


def stem(name: str) -> str:
    """An op's name without its dialect and overload: `sum` for `torch.aten.sum.dim_IntList`."""
    return name.removeprefix("torch.").split(".")[1]


#: Conversions of the first operand to the result's element type, by dialect.
MLIR_CASTS = ["arith.extf", "arith.truncf", "stablehlo.convert"]
TORCH_CASTS = names("""aten.to.dtype aten.to.dtype_layout aten.to.device aten.to.other aten._to_copy aten.type_as
    prims.convert_element_type""")
ONNX_CASTS = names("onnx.Cast onnx.CastLike")


def calls(pattern: str, name: str) -> Callable[[Op], bool]:
    """The condition that a `stablehlo.custom_call` has one of these targets."""

    def matches(op: Op) -> bool:
        return re.fullmatch(pattern, op.attribute("call_target_name", "")) is not None

    matches.__doc__ = f"Where it calls {name}."
    return matches
