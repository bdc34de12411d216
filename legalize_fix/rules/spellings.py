"""Shorthand for the long lists of op names that one rule serves."""


def aten(names: str) -> list[str]:
    return [f"torch.aten.{name}" for name in names.split()]


def prims(names: str) -> list[str]:
    return [f"torch.prims.{name}" for name in names.split()]


def onnx(names: str) -> list[str]:
    return [f"onnx.{name}" for name in names.split()]


def names(text: str) -> list[str]:
    """The ops that a text lists, in which ATen and prims ops go without their `torch.`."""
    return [f"torch.{name}" if name.startswith(("aten.", "prims.")) else name for name in text.split()]


def stem(name: str) -> str:
    """An op's name without its dialect and overload: `sum` for `torch.aten.sum.dim_IntList`."""
    return name.removeprefix("torch.").split(".")[1]


#: Conversions of the first operand to the result's element type, by dialect.
MLIR_CASTS = ["arith.extf", "arith.truncf", "stablehlo.convert"]
TORCH_CASTS = [*aten("to.dtype to.dtype_layout to.device to.other _to_copy type_as"), *prims("convert_element_type")]
ONNX_CASTS = onnx("Cast CastLike")
