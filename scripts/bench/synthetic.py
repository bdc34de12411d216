"""Files that fail, written without a framework and at any size."""

from __future__ import annotations

from pathlib import Path

import numpy as np

_SIDE = 2048
_ROWS, _SQUARE = f"!torch.vtensor<[8,{_SIDE}],f32>", f"!torch.vtensor<[{_SIDE},{_SIDE}],f32>"

FAILS_IN_CODE_GENERATION = """func.func @main(%x: tensor<4096xf8E4M3FNUZ>) -> tensor<4096xf8E4M3FNUZ> {
  %y = math.exp2 %x : tensor<4096xf8E4M3FNUZ>
  return %y : tensor<4096xf8E4M3FNUZ>
}
"""


def _failing(result: str, x: str, y: str) -> str:
    return f'  {result} = torch.operator "torch.aten.hypot"({x}, {y}) : ({_ROWS}, {_ROWS}) -> {_ROWS}\n'


def write_heavy(path: Path, *, inline: bool, layers: int = 32) -> None:
    """Little besides the weights, so that the compile is as short as it can be for a file of this size."""
    random = np.random.default_rng(0)

    def weight() -> str:
        return random.random(_SIDE * _SIDE, "f4").tobytes().hex().upper()

    with path.open("w") as file:
        file.write(f"func.func @main(%x0: {_ROWS}) -> {_ROWS} {{\n")
        for n in range(layers):
            value = f'dense<"0x{weight()}">' if inline else f"dense_resource<w{n}>"
            file.write(f"  %w{n} = torch.vtensor.literal({value} : tensor<{_SIDE}x{_SIDE}xf32>) : {_SQUARE}\n")
            file.write(f"  %m{n} = torch.aten.mm %x{n}, %w{n} : {_ROWS}, {_SQUARE} -> {_ROWS}\n")
            file.write(_failing(f"%x{n + 1}", f"%m{n}", f"%x{n}"))
        file.write(f"  return %x{layers} : {_ROWS}\n}}\n")
        if not inline:
            file.write("{-# dialect_resources: { builtin: {\n")
            file.writelines(f'{"," * bool(n)}w{n}: "0x04000000{weight()}"\n' for n in range(layers))
            file.write("} } #-}\n")


def write_long(path: Path, ops: int) -> None:
    """One op in twenty fails."""
    kinds = ["tanh", "relu", "neg", "sigmoid"]
    with path.open("w") as file:
        file.write(f"func.func @main(%x0: {_ROWS}) -> {_ROWS} {{\n")
        for n in range(ops):
            plain = f"  %x{n + 1} = torch.aten.{kinds[n % len(kinds)]} %x{n} : {_ROWS} -> {_ROWS}\n"
            file.write(plain if n % 20 else _failing(f"%x{n + 1}", f"%x{n}", "%x0"))
        file.write(f"  return %x{ops} : {_ROWS}\n}}\n")
