from legalize_fix.ir.graph import Operation
from legalize_fix.miscompiles.catalogue import miscompile
from legalize_fix.rules.spellings import names

_OPS = names("onnx.Add onnx.Sub onnx.Mul onnx.Div onnx.And onnx.Or onnx.Where")


@miscompile(*_OPS, cure="state-what-is-inferred", seen_in="iree 3.14.0")
def broadcast_of_a_dynamic_one(op: Operation) -> bool:
    """It does not broadcast a dynamic size that is always 1, and so stops or reads past the operand's end."""
    result = op.results[0].inferred
    return any(
        declared is None and size == 1 and whole != 1
        for value in (each.current for each in op.operands)
        if value.inferred and result
        for declared, size, whole in zip((value.type.shape or ())[::-1], value.inferred.shape[::-1], result.shape[::-1])
    )
