"""Shorthand for the long lists of op names that one rule serves."""


def aten(names: str) -> list[str]:
    return [f"torch.aten.{name}" for name in names.split()]


def prims(names: str) -> list[str]:
    return [f"torch.prims.{name}" for name in names.split()]


def onnx(names: str) -> list[str]:
    return [f"onnx.{name}" for name in names.split()]


def stem(name: str) -> str:
    """An op's name without its dialect and overload: `sum` for `torch.aten.sum.dim_IntList`."""
    return name.removeprefix("torch.").split(".")[1]
