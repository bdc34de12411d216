"""Small modules that several test files need. The `torch` target judges them in a tenth of a second."""

VECTOR = "!torch.vtensor<[4],f32>"


def operator(result, name, operand):
    return f'{result} = torch.operator "{name}"({operand}) : ({VECTOR}) -> {VECTOR}'


def function(*lines, name="forward", returns="%y"):
    body = "".join(f"  {line}\n" for line in [*lines, f"return {returns} : {VECTOR}"])
    return f"func.func @{name}(%x: {VECTOR}) -> {VECTOR} {{\n{body}}}\n"


TANH = f"%y = torch.aten.tanh %x : {VECTOR} -> {VECTOR}"
FINE = function(TANH)
FIXABLE = function(operator("%y", "torch.aten.tanh", "%x"))
UNFIXABLE = function(operator("%y", "torch.acme.secret", "%x"))
HALF_FIXABLE = function(operator("%t", "torch.aten.tanh", "%x"), operator("%y", "torch.acme.secret", "%t"))
