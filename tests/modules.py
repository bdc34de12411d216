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


def with_weight(source, elements, *, inline=True, middle="00"):
    """Adds a function that returns a weight. `middle` is the byte in the middle of it."""
    half, type = "00" * (2 * elements), f"!torch.vtensor<[{elements}],f32>"
    data = half + middle + half[2:]
    value = f'dense<"0x{data}">' if inline else "dense_resource<weight>"
    source += (
        f"func.func @weight() -> {type} {{\n"
        f"  %w = torch.vtensor.literal({value} : tensor<{elements}xf32>) : {type}\n  return %w : {type}\n}}\n"
    )
    return (
        source if inline else source + f'{{-# dialect_resources: {{ builtin: {{ weight: "0x04000000{data}" }} }} #-}}\n'
    )
