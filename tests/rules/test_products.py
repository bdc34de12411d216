import math

import ml_dtypes
import numpy as np
import torch

from tests.harness import T, aten, exported, mlir, onnx, table, together

C64 = "complex<f32>"


def dot_in(precision):
    return f"""%r = stablehlo.dot_general %a, %b, batching_dims = [1] x [0], contracting_dims = [0] x [2],
        algorithm = <lhs_precision_type = {precision}, rhs_precision_type = {precision}, accumulation_type = f32,
        lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1,
        allow_imprecise_accumulation = false> : (tensor<4x2x3xf32>, tensor<2x5x4xf32>) -> tensor<2x3x5xf32>"""


def product_of_bf16(*factors):
    return np.einsum("kbi,bjk->bij", *(x.astype(ml_dtypes.bfloat16).astype(np.float32) for x in factors))


def products(a, b, z, nan):
    u, v = a[0, 0], b[0, :, 0]
    vectors = torch.ger(u, v), torch.inner(a, a[0]), torch.vdot(z, z * z), torch.cross(a, a.flip(0), -1)
    tensors = (
        torch.tensordot(a, b, ([0, 2], [0, 1])),
        torch.einsum("...iij,jk,...k->...i", a[..., None] * u, b[0], b[:1, 0]),
    )
    return vectors, tensors, torch.linalg.multi_dot([u, b[0], b[1].T]), torch.addbmm(nan, a, b, beta=0, alpha=0.5)


def distances(a, b):
    return torch.ops.aten._euclidean_dist(a, b), torch.cdist(a, b, 1.5), torch.pdist(a)


test_products = together(
    "outer-product inner-product vector-dot cross-product tensor-dot einstein-sum matrix-chain product-plus-bias",
    exported(products, T("2x3x3"), T("2x3x2"), T(4, C64), T(2, values=[math.nan])).on("linalg"),
)
test_distances = together(
    "euclidean-distances cross-distances condensed-distances", exported(distances, T("40x8"), T("5x8")).on("linalg")
)
test_regular_matmul = table(
    "regular-matmul",
    [
        aten("mm", T("3x8"), T("8x5", "bf16"), reference=lambda a, b: a @ b.float(), results=[T("3x5")]).on("tosa"),
        aten("matmul", T("2x3x4", C64), T(4, C64)).on("stablehlo"),
    ],
)
test_padded_matmul = table("padded-matmul", [aten("bmm", T("4x6x8"), T("4x8x6"))])
test_matmul_as_sum = table("matmul-as-sum", [aten("mm", T("3x4"), T("4x2")).on("tosa").forced()])
test_widening = table(
    "widening-product-plus-bias",
    [
        aten(
            "addmm.dtype",
            T(2),
            T("3x4", "bf16"),
            T("4x2", "bf16"),
            "f32",
            reference=lambda bias, a, b, _: torch.addmm(bias, a.float(), b.float()),
            results=[T("3x2")],
        ).on("tosa")
    ],
)
test_gemm = table(
    "gemm", [onnx("Gemm", T("4x3"), T("2x4"), T(2), alpha=0.5, beta=2.0, transA=1, transB=1).on("tosa").forced()]
)
test_onnx_einsum = table("onnx-einsum", [onnx("Einsum", T("3x3x2"), equation="iij").on("tosa")])
test_dot = table(
    "plain-dot",
    [
        mlir(dot_in("bf16"), T("4x2x3"), T("2x5x4"), reference=product_of_bf16),
        mlir(dot_in("f8E5M2"), T("4x2x3"), T("2x5x4")).declined("rounds f32 to f8E5M2"),
        mlir(
            """%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0]
            : (tensor<3x4xcomplex<f32>>, tensor<4x2xcomplex<f32>>) -> tensor<3x2xcomplex<f32>>""",
            T("3x4", C64),
            T("4x2", C64),
            reference=np.matmul,
        ),
    ],
)
