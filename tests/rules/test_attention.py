import math

import numpy as np

from tests.harness import T, aten, table

SDPA = "scaled_dot_product_attention"
Q, KV = T("2x4x5x8"), T("2x4x7x8")
SOME = np.tril(np.ones((5, 7), bool), 1)
WITH_AN_EMPTY_ROW = SOME & (np.arange(5) != 2)[:, None]


def qkv(query, key_value, dtype="f32"):
    return T(query, dtype), T(key_value, dtype), T(key_value, dtype)


test_attention = table(
    "attention",
    [
        aten(SDPA, *qkv("2x4x6x8", "2x4x6x8", "bf16"), T("1x1x1x6", "bf16"), scale=0.0884).on("tosa", "stablehlo"),
        aten(SDPA, *qkv("2x4x5x8", "2x4x7x8", "f16"), is_causal=True).on("tosa"),
        aten(SDPA, *qkv("2x4x5x8", "2x4x7x8"), T("5x7", "i1", values=WITH_AN_EMPTY_ROW)).on("tosa", "stablehlo"),
        aten(SDPA, *qkv("2x4x5x8", "2x4x7x8"), T("5x7", values=np.where(WITH_AN_EMPTY_ROW, 0, -math.inf))).on("tosa"),
        aten(SDPA, *qkv("1x6x5x8", "1x2x7x8"), is_causal=True, enable_gqa=True).on("stablehlo"),
        aten(SDPA, T("5x8"), T("7x8"), T("7x3")).on("stablehlo").skipping("attention-in-rank-4"),
        aten(SDPA, *qkv("2x1x3x5x8", "2x1x3x7x8"), scale=40.0, is_causal=True).on("stablehlo"),
        aten(SDPA, *qkv("2x2x?x8", "2x2x?x8"), is_causal=True).on("linalg").forced().skipping("attention-in-rank-4"),
        aten(SDPA, *qkv("1x2x3x8", "1x2x0x8")).on("tosa"),
        aten(SDPA, Q, KV, KV, dropout_p=0.1).declined("random").on("tosa"),
        aten(SDPA, Q, T("2x4x7x6"), KV, results=[Q]).declined("do not fit").on("tosa"),
    ],
)

test_attention_in_rank_4 = table(
    "attention-in-rank-4",
    [
        aten(SDPA, *qkv("2x4x5x8", "2x4x7x8"), T("5x7", "i1", values=WITH_AN_EMPTY_ROW)).on("gfx942", "linalg"),
        aten(SDPA, T("5x8"), T("7x8"), T("7x3")).on("tosa"),
        aten(SDPA, T("5x8"), T("7x8"), T("7x3"), scale=0.7, is_causal=True).on("gfx1100"),
        aten(SDPA, *qkv("2x4x5x8", "2x2x7x8"), T("5x7", "i1", values=SOME), enable_gqa=True).on("linalg"),
        aten(SDPA, *qkv("2x1x3x5x8", "2x1x3x7x8"), T("5x7", "i1", values=SOME)).on("linalg"),
    ],
)
