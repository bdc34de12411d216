from legalize_fix.ir.graph import Operation
from legalize_fix.miscompiles.catalogue import miscompile
from legalize_fix.rules.spellings import names

_OPS = names("""onnx.Add onnx.Sub onnx.Mul onnx.Div onnx.Pow onnx.Max onnx.Min onnx.And onnx.Or onnx.Xor onnx.Equal
    onnx.Less onnx.LessOrEqual onnx.Greater onnx.GreaterOrEqual onnx.Where onnx.MatMul""")


@miscompile(*_OPS, cure="state-what-is-inferred", seen_in="iree 3.14.0")
def broadcast_of_a_dynamic_one(op: Operation) -> bool:
    """It does not broadcast a dynamic size that is always 1, and so stops or reads past the operand's end."""
    result, operands = op.results[0].inferred, [value.current for value in op.operands]
    is_product = op.kind == "onnx.MatMul"
    if result is None or (is_product and any(len(value.type.shape or ()) < 2 for value in operands)):
        return False
    from_the_end = slice(-3 if is_product else -1, None, -1)  # a matrix's own axes do not broadcast
    return any(
        declared is None and size == 1 and whole != 1
        for value in operands
        if value.inferred and value.type.shape
        for declared, size, whole in zip(
            value.type.shape[from_the_end], value.inferred.shape[from_the_end], result.shape[from_the_end]
        )
    )
