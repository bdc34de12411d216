"""A file's own loops, and ops that name functions."""

import torch
from jax import lax
from torch.nn.attention.flex_attention import BlockMask, flex_attention

from tests.harness import T, exported, jitted, mlir, table

WIDE = "!torch.vtensor<[?,?],f32>"
LOOPS = [
    jitted(lambda a, b: lax.fori_loop(0, 2, lambda _, c: (c[0] * 3, c[1] * 2), (a, b)), T("?2x?3"), T("?2x?7")),
    mlir(
        f"""%two = torch.constant.int 2
        %three = torch.constant.int 3
        %true = torch.constant.bool true
        %r:2 = torch.prim.Loop %two, %true, init(%a, %b) {{
        ^bb0(%i: !torch.int, %x: {WIDE}, %y: {WIDE}):
          %p = torch.aten.mul.Scalar %x, %three : {WIDE}, !torch.int -> {WIDE}
          %q = torch.aten.mul.Scalar %y, %two : {WIDE}, !torch.int -> {WIDE}
          torch.prim.Loop.condition %true, iter(%p, %q : {WIDE}, {WIDE})
        }} : (!torch.int, !torch.bool, {WIDE}, {WIDE}) -> ({WIDE}, {WIDE})""",
        *(T("?2x?3"), T("?2x?7")),
        reference=lambda a, b: (a * 9, b * 4),
    ).on("cpu"),
]

test_barriers = table("keep-carried-tensors-apart", [row.forced() for row in LOOPS])


def is_near(_batch, _head, row, column):
    return (row > column) & (row - column <= 2)


ONE_BLOCK = torch.ones(1, 1, 1, dtype=torch.int32), torch.zeros(1, 1, 1, 1, dtype=torch.int32)
NEAR = BlockMask.from_kv_blocks(*ONE_BLOCK, mask_mod=is_near, seq_lengths=(6, 6))


def sliding_alibi(query, key, value):
    def bias(score, _batch, head, row, column):
        return torch.tanh(score) + (column - row) * (head + 1) / 8

    return flex_attention(query, key, value, bias, NEAR, enable_gqa=True)


test_flex_attention = table(
    "modified-attention", [exported(sliding_alibi, T("1x4x6x16"), T("1x2x6x16"), T("1x2x6x16")).on("linalg")]
)
