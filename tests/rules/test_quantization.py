import numpy as np
import torch
from torch.ao.quantization.fx import _decomposed  # noqa: F401  (it registers the ops)

from tests.harness import T, aten, exported, mlir, onnx, table, together

MICROSOFT = {"domain": "com.microsoft"}
PT2E = torch.ops.quantized_decomposed


def codes(shape, dtype="ui8"):
    return T(shape, dtype, between=(0, 255) if dtype == "ui8" else (-128, 127))


def scale(value):
    return T("", values=value)


def U8(shape):
    """Codes, their scale and their zero point."""
    return codes(shape), T("", between=(0.01, 0.05)), codes("")


def one(rule, row, target="tosa"):
    return table(rule, [row.on(target)])


def integer_product(a, b, a_scale, b_scale, a_zero):
    """ONNX Runtime's kernel for unsigned by signed bytes saturates at 16 bits on some processors."""
    return ((a.astype(np.int32) - a_zero) @ b * a_scale * b_scale).astype(np.float32)


def quantized_softmax(x, x_scale, _zero, y_scale):
    return (torch.softmax(x * x_scale, -1) / y_scale).round()


# Its attribute `opset` has the name of a keyword of `onnx()`.
SOFTMAX = """
func.func @main(%x: !torch.vtensor<[2,9],ui8>, %s: !torch.vtensor<[],f32>, %z: !torch.vtensor<[],ui8>,
    %t: !torch.vtensor<[],f32>) -> !torch.vtensor<[2,9],ui8> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %y = torch.operator "onnx.QLinearSoftmax"(%x, %s, %z, %t, %z) {torch.onnx.opset = 13 : si64}
    : (!torch.vtensor<[2,9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],f32>,
       !torch.vtensor<[],ui8>) -> !torch.vtensor<[2,9],ui8>
  return %y : !torch.vtensor<[2,9],ui8>
}
"""

# Halves of a scale whose reciprocal is not exact: a quotient that is off by one bit gives another code.
TIES = T(512, values=(np.arange(512) - 255.5).astype(np.float32) * np.float32(0.0371))

test_quantize_linear = table(
    "quantize-linear",
    [
        onnx("QuantizeLinear", TIES, scale(0.0371), codes("")).on("tosa"),
        onnx(
            "QuantizeLinear",
            T("2x7"),
            T("2x3", between=(1e-5, 1e-3)),
            T("2x3", "ui16", between=(9, 65000)),
            block_size=3,
        ).on("cpu"),
    ],
)
test_dequantize_linear = table(
    "dequantize-linear",
    [
        onnx("DequantizeLinear", T(3, "ui16", values=[7, 32768, 65535]), scale(2.0)).on("tosa"),
        onnx("DequantizeLinear", codes("7x2"), T("2x2", "f16"), codes("2x2"), axis=0, block_size=4).on("tosa"),
    ],
)
test_dynamic_quantize_linear = one("dynamic-quantize-linear", onnx("DynamicQuantizeLinear", T("3x20"), results=3))
test_matmul_integer = one(
    "matmul-integer",  # the sums are too large for f32
    onnx(
        "MatMulInteger",
        T("2x4096", "ui8", between=(200, 255)),
        T("4096x3", "ui8", between=(200, 255)),
        T("", "ui8"),
        T(3, "ui8"),
    ).forced(),
)
test_qlinear_matmul = one("qlinear-matmul", onnx("QLinearMatMul", *U8("3x7"), *U8("7x4"), scale(0.3), codes("")))
test_conv_integer = one(
    "conv-integer", onnx("ConvInteger", codes("1x4x7"), codes("2x2x3"), codes(""), group=2, pads=[1, 2], dilations=[2])
)
test_qlinear_conv = one(
    "qlinear-conv",
    onnx(
        "QLinearConv",
        *U8("1x2x5x5"),
        codes("3x2x3x3"),
        T(3, between=(0.01, 0.02)),
        codes(3),
        scale(0.4),
        codes(""),
        T(3, "i32"),
        strides=[2, 1],
        auto_pad="SAME_UPPER",
    ),
)
test_pack = table(
    "pack",
    [
        onnx("Pack", T("2x11", "ui8", between=(0, 2)), radix=3, group_size=5, opset=29).on("tosa"),
        onnx("Pack", T(40, "ui8", between=(0, 2)), radix=3, group_size=39, opset=29)
        .declined("more than 31")
        .on("tosa"),
    ],
)
test_unpack = one("unpack", onnx("Unpack", codes("2x5"), 13, bits=3, opset=29))
test_dequantize_gguf = table(
    "dequantize-gguf",
    [
        onnx("DequantizePacked", codes(288), format="gguf:q4_k", shape=[2, 256], opset=29).on("tosa"),
        onnx("DequantizePacked", codes(66), format="gguf:iq2_xxs", shape=[256], opset=29)
        .declined("not implemented")
        .on("tosa"),
    ],
)

test_qlinear_arithmetic = one(
    "qlinear-arithmetic", onnx("QLinearAdd", *U8("2x9"), *U8(9), scale(0.047), codes(""), **MICROSOFT)
)
test_qlinear_activation = one(
    "qlinear-activation", onnx("QLinearSigmoid", *U8(20), scale(1 / 256), T("", "ui8", values=0), **MICROSOFT)
)
test_qlinear_softmax = one(
    "qlinear-softmax",
    mlir(SOFTMAX, codes("2x9"), scale(0.02), T("", "ui8", values=0), scale(1 / 256), reference=quantized_softmax),
)
test_qlinear_global_average_pool = one(
    "qlinear-global-average-pool",
    onnx("QLinearGlobalAveragePool", *U8("1x3x4x4"), scale(0.023), codes(""), **MICROSOFT),
)
test_qlinear_concat = one(
    "qlinear-concat", onnx("QLinearConcat", scale(0.031), codes(""), *U8("2x3"), *U8("2x4"), axis=1, **MICROSOFT)
)
test_qlinear_where = one(
    "qlinear-where", onnx("QLinearWhere", T(9, "i1"), *U8(9), *U8(9), scale(0.031), codes(""), **MICROSOFT)
)
test_quantized_gemm = one(
    "quantized-gemm", onnx("QGemm", *U8("3x9"), *U8("9x4"), T(4, "i32"), scale(0.3), codes(""), **MICROSOFT)
)
test_matmul_integer_to_float = one(
    "matmul-integer-to-float",
    onnx(
        "MatMulIntegerToFloat",
        codes("3x9"),
        codes("9x4", "si8"),
        scale(0.02),
        T(4),
        codes(""),
        reference=integer_product,
        **MICROSOFT,
    ),
)
test_dynamic_quantize_matmul = one(
    "dynamic-quantize-matmul", onnx("DynamicQuantizeMatMul", T("3x9"), codes("9x4"), T(4), codes(4), T(4), **MICROSOFT)
)
test_matmul_n_bits = one(
    "matmul-n-bits",
    onnx("MatMulNBits", T("2x64"), codes("3x2x16"), T(6), K=64, N=3, bits=4, block_size=32, **MICROSOFT),
)

SCALES, ZEROS = T(3, between=(0.01, 0.03)), T(3, "i32")
test_fake_quantize_per_tensor = one(
    "fake-quantize-per-tensor",
    aten("fake_quantize_per_tensor_affine_cachemask", TIES, 0.0371, 3, -128, 127),
    "stablehlo",
)
test_fake_quantize_if_enabled = one(
    "fake-quantize-if-enabled",
    aten(
        "_fake_quantize_per_tensor_affine_cachemask_tensor_qparams",
        T(20),
        T(1, values=0.02),
        T(1, "i32"),
        T(1, "i64", values=1),
        -50,
        50,
    ),
)
test_fake_quantize_per_channel = one(
    "fake-quantize-per-channel", aten("fake_quantize_per_channel_affine", T("3x9"), SCALES, ZEROS, 0, -50, 50)
)
test_quantize_per_tensor = one(
    "quantize-per-tensor",
    exported(lambda x: PT2E.quantize_per_tensor(x, 0.0371, 100, 0, 255, torch.uint8), TIES).forced(),
)
test_quantize_per_channel = one(
    "quantize-per-channel",
    exported(lambda x, s, z: PT2E.quantize_per_channel(x, s, z, 1, -127, 127, torch.int8), T("9x3"), SCALES, ZEROS),
)
test_quantize_per_group = one(
    "quantize-per-group",
    exported(
        lambda x, s, z: PT2E.quantize_per_channel_group(x, s, z, -8, 7, torch.int8, 4),
        T("3x8"),
        T("3x2", positive=True),
        T("3x2", "i32"),
    ),
)
test_dequantize_per_tensor = one(
    "dequantize-per-tensor",
    exported(
        lambda q, s, z: PT2E.dequantize_per_tensor.tensor(q, s, z, 0, 255, torch.uint8),
        codes(9),
        scale(0.1),
        T("", "i64"),
    ),
)
test_dequantize_per_channel = one(
    "dequantize-per-channel",
    exported(
        lambda q, s: PT2E.dequantize_per_channel(q, s, None, 0, -128, 127, torch.int8), codes("3x4", "si8"), SCALES
    ),
)
test_dequantize_per_group = one(
    "dequantize-per-group",
    exported(
        lambda q, s, z: PT2E.dequantize_per_token(q, s, z, -128, 127, torch.int8, torch.float32),
        codes("3x4", "si8"),
        T("3x1"),
        T("3x1", "i64"),
    ),
)
test_int8_matmul = one("regular-matmul", aten("_int_mm", codes("17x8", "si8"), codes("8x8", "si8")).forced())
test_int8_weight_matmul = one("int8-weight-matmul", aten("_weight_int8pack_mm", T("2x32"), codes("4x32", "si8"), T(4)))


def choose_parameters(x):
    decomposed = torch.ops.quantized_decomposed
    chosen = (
        *decomposed.choose_qparams.tensor(x, -128, 127, 1e-6, torch.int8),
        *decomposed.choose_qparams_symmetric.tensor(x, 0, 255, 1e-6, torch.uint8),
        *decomposed.choose_qparams_per_token(x, torch.int8),
        *decomposed.choose_qparams_per_token_asymmetric(x, torch.int8),
    )
    return [each.float() for each in chosen]


test_calibration = together(
    "choose-affine-parameters choose-symmetric-parameters choose-parameters-per-token "
    "choose-affine-parameters-per-token",
    exported(choose_parameters, T("3x4", values=[0.3, -1.7, 2, 0.1, 0, 0, 0, 0, 1, 2, 3, 4.5])).on("linalg"),
)
