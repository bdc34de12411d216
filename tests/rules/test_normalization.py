import torch

from tests.harness import T, Typed, aten, onnx, table


def miopen(x, weight, bias, mean, var, training, _momentum, eps):
    """MIOpen has no CPU kernel. PyTorch picks between it and this op for the same `batch_norm` call."""
    return torch.native_batch_norm(x, weight, bias, mean.clone(), var.clone(), training, 0.0, eps)


def batch_norm(x, *, training, bias=True, channels=3):
    parameters = T(channels), T(channels) if bias else None, T(channels), T(channels, positive=True)
    statistics = [T(3 if training else 0)] * 2
    return aten("miopen_batch_norm", x, *parameters, training, 0.1, 1e-5, reference=miopen, results=[x, *statistics])


test_batch_norm = table(
    "batch-norm",
    [
        batch_norm(T("2x3x4x4", "bf16"), training=False).on("gfx942"),
        batch_norm(T("4x3x5", "bf16"), training=True).on("gfx1100", "tosa"),
        batch_norm(T("4x3x2x2", between=(29, 31)), training=True, bias=False).on("stablehlo"),
        batch_norm(T("?x3x2x2x2", "f16"), training=True).on("linalg"),
        batch_norm(T("2x3x4"), training=False, channels=5).declined("does not fit").on("tosa"),
    ],
)


def layer_norm(shape, dtype, epsilon, *, bias=True, **rest):
    size = shape.rpartition("x")[2]
    operands = T(shape, dtype), T(size, dtype), *[T(size, dtype)] * bias
    return onnx("LayerNormalization", *operands, epsilon=epsilon, opset=17, **rest)


def in_f32(x, scale, bias):
    return torch.layer_norm(torch.tensor(x), scale.shape, torch.tensor(scale), torch.tensor(bias), 2**-17).numpy()


test_f32_epsilon = table(
    "f32-epsilon",
    [
        layer_norm("1x4x96", "bf16", Typed(2**-17, "bf16")).on("gfx942"),
        layer_norm("?x32", "f16", Typed(0.5, "f16"), bias=False).on("linalg"),
        layer_norm("2x3x32", "bf16", Typed(0.25, "f64"), results=3).on("tosa"),
    ],
)

test_layer_norm_in_f32 = table(
    "layer-norm-in-f32",
    [
        layer_norm("2x512", "bf16", Typed(2**-17, "bf16"), stash_type=16, reference=in_f32).on("tosa"),
        layer_norm("2x3x32", "bf16", 1e-5, results=3).forced().on("linalg"),
    ],
)

test_onnx_layer_norm = table(
    "onnx-layer-norm",
    [
        onnx("LayerNormalization", T("2x3x8"), T("3x8"), axis=1, epsilon=0.1, results=3).forced().on("tosa"),
        layer_norm("?x16", "bf16", 1e-5).forced().on("gfx942"),
    ],
)

test_rms_norm = table(
    "rms-norm",
    [
        aten("rms_norm", T("2x3x8", "bf16"), [3, 8], T("3x8", "bf16"), 1e-6).forced().on("tosa"),
        aten("rms_norm", T("2x8", between=(-1e-3, 1e-3)), [8]).forced().on("stablehlo"),
    ],
)

test_layer_norm = table(
    "layer-norm", [aten("native_layer_norm", T("2x3x8"), [8], T(8), None, 1e-5).forced().on("tosa")]
)
