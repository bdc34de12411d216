from functools import partial

from tests.harness import T, onnx, table
from tests.rules.transformer_references import bias_split_gelu, group_norm_silu

X, VECTOR = T("2x3x8"), T(8)


def microsoft(name, *operands, **attributes):
    return onnx(name, *operands, domain="com.microsoft", **attributes).on("tosa")


def ids(most):
    return T("2x3", "i32", between=(0, most))


test_skip_layer_norm = table("skip-layer-norm", [microsoft("SkipLayerNormalization", X, X, *[VECTOR] * 3)])
test_skip_rms_norm = table(
    "skip-rms-norm", [microsoft("SkipSimplifiedLayerNormalization", X, X, VECTOR, VECTOR).forced()]
)
test_embed_layer_norm = table(
    "embed-layer-norm",
    [microsoft("EmbedLayerNormalization", ids(4), ids(1), T("5x8"), T("6x8"), T("2x8"), VECTOR, VECTOR, results=2)],
)
test_fused_group_norm = table(
    "fused-group-norm",
    [
        microsoft(
            "SkipGroupNorm",
            *(T("2x3x3x8"), VECTOR, VECTOR, T("2x8"), VECTOR),
            groups=2,
            activation=1,
            results=2,
            reference=partial(group_norm_silu, groups=2),
        )
    ],
)
test_bias_gelu = table("bias-gelu", [microsoft("FastGelu", X, VECTOR)])
test_microsoft_gelu = table("activation", [microsoft("Gelu", X, opset=17).forced().on("stablehlo")])
test_quick_gelu = table("quick-gelu", [microsoft("QuickGelu", X, alpha=1.5)])
test_bias_split_gelu = table(
    "bias-split-gelu", [microsoft("BiasSplitGelu", X, VECTOR, reference=bias_split_gelu).on("linalg")]
)
test_bias_add = table("bias-add", [microsoft("BiasAdd", X, VECTOR, X, reference=lambda x, bias, skip: x + bias + skip)])
test_fused_matmul = table("fused-matmul", [microsoft("FusedMatMul", X, T("2x5x8"), transB=1, alpha=0.5).forced()])
