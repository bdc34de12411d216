import numpy as np

from tests.harness import T, aten, exported, mlir, onnx, table

EDGES = T(32, edges=True)
TINY = T(4, values=[1e-9, -1e-9, 1e-12, 3e-8])
BASES = T("8x1", values=[-np.inf, -1.5, -1, 0, 1, 2.5, np.inf, np.nan])
EXPONENTS = T(8, values=[-np.inf, -3, -2, 0, 0.5, 3, np.inf, np.nan])

test_trigonometric = table("trigonometric", [exported(lambda x: (x.acos(), x.arcsin(), x.arctan()), EDGES).on("tosa")])

test_two_argument_arctangent = table("two-argument-arctangent", [aten("atan2", BASES, EXPONENTS).on("tosa")])

test_hyperbolic = table(
    "hyperbolic",
    [
        exported(
            lambda x, y: (x.sinh(), x.cosh(), x.asinh(), x.acosh(), x.atanh(), y.sinh(), y.asinh()), EDGES, TINY
        ).on("tosa")
    ],
)

test_exponential_or_logarithm = table(
    "exponential-or-logarithm",
    [
        onnx("Log1p", TINY, opset=29).on("tosa"),
        onnx("Expm1", T(16, "f64", edges=True), opset=29),
        exported(lambda x: (x.exp2(), x.log2(), x.log10(), x.expm1()), EDGES).forced().on("stablehlo"),
    ],
)

test_add_in_log_space = table("add-in-log-space", [aten("logaddexp2", BASES, EXPONENTS).forced().on("tosa")])

test_signed_power = table(
    "signed-power",
    [
        mlir(
            "%r = stablehlo.power %a, %b : tensor<8x8xf32>",
            T("8x8", values=np.repeat(BASES.values, 8)),
            T("8x8", values=EXPONENTS.values),
        ).forced(),
        aten("prims.pow", T(16, "i32", between=(-4, 4)), T(16, "i32", between=(-2, 9))).on("linalg"),
    ],
)

test_cube_root = table(
    "cube-root",
    [aten("prims.cbrt", EDGES, reference=lambda x: x.sign() * (x.abs().double() ** (1 / 3)).float()).on("tosa")],
)

test_hypot = table("hypot", [aten("hypot", EDGES, T("?x32", edges=True)).on("linalg")])

test_cardinal_sine = table(
    "cardinal-sine", [aten("sinc", T(8, values=[0, 1e-20, -0.3, 0.5, -1, 1.5, 2.2, np.nan])).on("tosa")]
)

test_weighted_logarithm = table("weighted-logarithm", [aten("special_xlog1py", BASES, EXPONENTS).on("stablehlo")])

test_entropy = table("entropy", [aten("special_entr", EDGES).on("tosa")])

test_logit = table("logit", [aten("special_logit", EDGES, 0.05).on("stablehlo")])

test_angle_of_real = table("complex-angle", [aten("angle", T(16, "bf16", edges=True)).on("tosa")])
