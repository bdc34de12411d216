"""Where the real cure is a compiler flag or another export setting, name it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from legalize_fix.ir.graph import Operation
from legalize_fix.targets.base import Rejection, Target

_KNOWN_NAMESPACES = ("torch.aten.", "torch.prims.", "onnx.")


def advice(op: Operation | None, rejection: Rejection, reasons: Sequence[str], target: Target) -> Iterator[str]:
    if rejection.probe and (flag := target.curing_flag(rejection.probe)):
        yield f"the op compiles with a flag: add `-- {flag}`"
    if "resource" in rejection.message and any(word in rejection.message for word in ("missing", "not exist")):
        yield "weights were elided from this file, and the compiler needs them; print it again with all its elements"
    if "missing onnx opset version" in rejection.message:
        yield "the model imports no version of ONNX's default domain; add one to its opset_import, and import it again"
    if op is None:
        return
    arguments = [value for block in op.blocks[:1] for value in block.arguments]
    types = [value.type for value in (*op.operands, *op.results, *arguments) if value.used or value in arguments]
    tensors = [type for type in types if type.container in ("tensor", "vtensor")]
    said = " ".join(reasons)
    if any("!torch.str" in type.text for type in tensors):
        yield "no target can hold a tensor of strings; do this step outside the model, and pass it numbers"
    elif op.kind.startswith("onnx.") and any(v.used and v.type.shape is None for v in op.results):
        yield "the importer lost this op's result type; run onnx.shape_inference on the model before importing it"
    elif any(type.shape is None for type in tensors):
        yield "a tensor has no rank; export the model with example inputs, so that every rank is known"
    elif any(not type.is_static for type in tensors) and ("dynamic" in said or target.name == "tosa"):
        yield "a size is dynamic; export the model with static shapes"
    if "dropout" in said and "random" in said:
        yield "the model was exported in training mode; call model.eval() first"
    if op.name == "torch.operator" and not op.kind.startswith(_KNOWN_NAMESPACES):
        yield "this is a custom op; say what it computes in a rule of your own, and pass that with --rules FILE.py"
