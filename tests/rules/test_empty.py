import numpy as np
import torch

from tests.harness import T, aten, exported, mlir, onnx, table


def decomposed_rms_norm(x, weight):
    wide = x.float()
    return (wide * torch.rsqrt(wide.pow(2).mean(-1, keepdim=True) + 1e-6)).to(x.dtype) * weight


def both_norms(nothing, something, weight):
    return decomposed_rms_norm(nothing, weight), decomposed_rms_norm(something, weight)


def ill_formed(x, shape, weight):
    return aten("layer_norm", x, shape, weight, results=[x]).on("tosa")


test_empty_result = table(
    "empty-result",
    [
        *(exported(decomposed_rms_norm, T("2x0x8", t), T(8, t)).on("tosa") for t in ("f32", "f16", "bf16")),
        exported(both_norms, T("0x8"), T("3x8"), T(8, constant=True)).on("tosa"),
        aten("rms_norm", T("2x0x8", "bf16"), [8], T(8, "bf16")).forced().on("tosa", "gfx942"),
        aten("softmax.int", T("2x0x4"), -1).on("tosa"),
        aten("rms_norm", T("0x8"), [5], results=[T("0x8")], operator=True).declined("normalized shape").on("tosa"),
        ill_formed(T("0x8"), [8], T(7)).declined("weight"),
        ill_formed(T("0x8", "si32"), [8], None).declined("floats"),
        aten("sum.dim_IntList", T("0x8"), [1]).declined("cannot make").on("tosa"),
    ],
)

test_empty_reduction = table(
    "empty-reduction",
    [
        exported(lambda x, y: x.exp().sum(1) + y, T("3x0"), T(3)).on("tosa"),
        aten("mean.dim", T("3x0", "bf16"), [1], True).on("tosa"),
        aten("prod.dim_int", T("0x2"), 0).forced().on("tosa"),
        onnx("ReduceMax", T("2x0"), [1], keepdims=0).forced().on("linalg"),
    ],
)

REDUCE = """
    %start = stablehlo.constant dense<2.0> : tensor<f32>
    %r = stablehlo.reduce(%a init: %start) applies stablehlo.maximum across dimensions = [1]
        : (tensor<3x0xf32>, tensor<f32>) -> tensor<3xf32>"""
test_empty_stablehlo_reduction = table("empty-stablehlo-reduction", [mlir(REDUCE, T("3x0")).forced().on("cpu")])

test_empty_matmul = table(
    "empty-matmul", [exported(lambda a, b, c: a @ b + c, T("3x0"), T("0x4"), T("3x4"), decompose=False).on("gfx942")]
)
test_empty_linear = table("empty-linear", [aten("linear", T("3x0"), T("4x0"), T(4)).on("gfx1100", "tosa")])
test_empty_addmm = table("product-plus-bias", [aten("addmm", T(4), T("3x0"), T("0x4"), beta=0.5).forced().on("tosa")])
test_empty_gemm = table("gemm", [onnx("Gemm", T("3x0"), T("4x0"), T(4), transB=1, beta=2.0).forced().on("tosa")])

DOT = "%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<3x0xf32>, tensor<0x4xf32>) -> tensor<3x4xf32>"
test_empty_dot = table("empty-dot", [mlir(DOT, T("3x0"), T("0x4"), reference=np.matmul).forced().on("cpu")])

MATMUL = (
    "%r = linalg.matmul ins(%a, %b : tensor<3x0xf32>, tensor<0x4xf32>) outs(%c : tensor<3x4xf32>) -> tensor<3x4xf32>"
)
test_empty_accumulation = table(
    "empty-accumulation",
    [mlir(MATMUL, T("3x0"), T("0x4"), T("3x4"), reference=lambda a, b, c: a @ b + c).forced().on("cpu")],
)

test_empty_concatenation = table(
    "empty-concatenation",
    [exported(lambda cache, new: torch.cat([cache * 2, new, new], 1), T("2x0x4"), T("2x3x4")).forced().on("tosa")],
)
test_empty_padding = table("empty-padding", [aten("constant_pad_nd", T("2x0"), [1, 2], 7.0).forced().on("tosa")])
