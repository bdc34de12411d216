from legalize_fix.ir.graph import Operation
from legalize_fix.ir.types import f16
from legalize_fix.miscompiles.catalogue import miscompile


@miscompile("onnx.Mean", cure="arithmetic-in-one-type", seen_in="iree 3.14.0")
def mean_of_f16_tensors(op: Operation) -> bool:
    """Tensors of f16 are added in that type before they are divided, which overflows where their mean does not."""
    return len(op.operands) > 1 and op.results[0].type.dtype == f16
