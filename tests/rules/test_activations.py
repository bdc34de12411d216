from tests.harness import T, aten, exported, onnx, table

SPREAD = T(32, between=(-6, 6))


def activations(x):
    from torch.nn import functional

    names = """elu celu selu gelu silu mish softplus logsigmoid hardsigmoid hardswish relu relu6 leaky_relu
        hardshrink softshrink"""
    return [getattr(functional, name)(x) for name in names.split()]


def log_sigmoid_forward(x):
    import torch

    return torch.ops.aten.log_sigmoid_forward(x)[0]


def gradients(g, x):
    import torch

    ops = torch.ops.aten
    plain = "sigmoid tanh gelu silu mish hardsigmoid hardswish"
    return [
        *(getattr(ops, f"{name}_backward")(g, x) for name in plain.split()),
        ops.gelu_backward(g, x, approximate="tanh"),
        ops.softplus_backward(g, x, 2, 5),
        ops.threshold_backward(g, x, 0.5),
        ops.leaky_relu_backward(g, x, 0.2, False),
        ops.hardtanh_backward(g, x, -1, 2),
        ops.softshrink_backward(g, x, 1.5),
        ops.logit_backward(g, x / 6, 0.1),
        ops.log_sigmoid_backward(g, x, (-x.abs()).exp()),
    ]


test_activation = table(
    "activation",
    [
        exported(activations, T(32, between=(-3, 6))).forced().on("linalg"),
        onnx("Swish", SPREAD, alpha=0.5, opset=24).on("tosa"),
        onnx("Swish", SPREAD, beta=0.5, opset=24, results=[SPREAD]).declined("beta").on("tosa"),
    ],
)

test_log_sigmoid_with_buffer = table(
    "log-sigmoid-with-buffer", [exported(log_sigmoid_forward, SPREAD).forced().on("tosa")]
)

test_parametric_relu = table("parametric-relu", [aten("prelu", T("2x3x4"), T(3)).forced().on("stablehlo")])

test_gated_linear_unit = table("gated-linear-unit", [aten("glu", T("6x3"), 0).forced().on("tosa")])

test_gated_linear_unit_gradient = table(
    "gated-linear-unit-gradient", [aten("glu_backward", T("3x2"), T("3x4"), -1).on("tosa")]
)

test_gated_activation = table(
    "gated-activation",
    [
        onnx("GeGLU", T("2x8", "f16"), T("2x8", "f16"), approximate="tanh", opset=29).on("tosa"),
        onnx("SwiGLU", T("?x8"), T("?x8"), alpha=0.5, opset=28).on("linalg"),
    ],
)

test_activation_gradient = table("activation-gradient", [exported(gradients, T(32), SPREAD).forced().on("stablehlo")])

test_elu_gradient = table(
    "elu-gradient", [aten("elu_backward", T(32), 1.5, 2.0, 0.5, False, SPREAD).forced().on("tosa")]
)
test_inactive_dropout = table(
    "inactive-dropout",
    [
        aten("alpha_dropout", T("2x3"), 0.5, False).on("tosa"),
        aten("feature_alpha_dropout", T("?2x3x4", "bf16"), 0.0, True).on("gfx942"),
        aten("feature_dropout", T("2x3x4"), 0.5, False).on("linalg"),
        aten("alpha_dropout", T("2x3"), 0.5, True).declined("random").on("tosa"),
    ],
)
