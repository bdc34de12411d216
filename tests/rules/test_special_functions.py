import numpy as np
import scipy.special

from tests.harness import T, aten, exported, mlir, table

INF = float("inf")
WIDE = T(64, between=(-12, 12))
POSITIVE = T(64, between=(0, 12))
DEGREES = T("8x1", values=[-1, 0, 1, 2, 3.7, 5, 8, 11])


def special(names: str):
    """Several functions of `torch.special` on the same operands."""

    def functions(*operands):
        import torch

        return [getattr(torch.special, name)(*operands) for name in names.split()]

    functions.__name__ = names.replace(" ", "+")
    return functions


test_error_function = table(
    "error-function",
    [
        exported(special("erfc erfcx log_ndtr"), T(64, between=(-8, 8), edges=True)).on("tosa"),
        exported(special("erfinv ndtri"), T(10, values=[-1, 0, 1, 2, 1e-30, 1e-6, 0.3, 0.5, 0.9, 0.999999])).on(
            "stablehlo"
        ),
        mlir("%r = math.erfc %a : tensor<16xf16>", T(16, "f16", edges=True), reference=scipy.special.erfc).on("cpu"),
        aten("erfc", T(4, "f64")).declined("as accurate as f32").on("linalg"),
    ],
)

test_erf_custom_call = table(
    "erf-custom-call",
    [
        mlir(
            "%r = stablehlo.custom_call @mhlo.erf(%a) {mhlo.version = 1 : i64} : (tensor<16xf32>) -> tensor<16xf32>",
            T(16, edges=True),
            reference=scipy.special.erf,
        )
    ],
)

test_log_gamma = table("log-gamma", [aten("lgamma", T("?", size=64, between=(-12, 12), edges=True)).on("linalg")])

test_multivariate_log_gamma = table(
    "multivariate-log-gamma", [aten("mvlgamma", T("4x4", between=(1.1, 20)), 3).on("tosa")]
)

test_digamma = table("digamma", [aten("digamma", T(64, between=(-12, 12), edges=True)).on("stablehlo")])

test_polygamma = table(
    "polygamma",
    [aten("polygamma", 3, WIDE).on("tosa"), aten("polygamma", 40, WIDE).declined("between 0 and 34").on("tosa")],
)

test_hurwitz_zeta = table(
    "hurwitz-zeta",
    [
        aten("special_zeta", T("6x1", values=[0.5, 1, 1.01, 2, 3, 6.5]), T(6, values=[-7.3, -2, 0, 0.1, 1, 300])).on(
            "tosa"
        )
    ],
)

test_regularized_gamma = table(
    "regularized-gamma",
    [
        exported(
            special("gammainc gammaincc"),
            T("8x1", values=[-1, 0, 0.01, 0.5, 3, 9, 1000, INF]),
            T(8, values=[-1, 0, 0.01, 0.9, 2.5, 11, 1010, INF]),
        ).on("stablehlo")
    ],
)

test_bessel_function = table(
    "bessel-function",
    [
        exported(special("bessel_j0 bessel_j1 i0 i1e"), WIDE).on("tosa"),
        exported(special("bessel_y0 bessel_y1 modified_bessel_k0 scaled_modified_bessel_k1"), POSITIVE).on("stablehlo"),
        aten("special_airy_ai", T(64, between=(-5, 8))).on("linalg"),
    ],
)

test_chebyshev_polynomial = table(
    "chebyshev-polynomial",
    [
        exported(
            special("chebyshev_polynomial_t chebyshev_polynomial_u shifted_chebyshev_polynomial_v"),
            T(9, values=np.linspace(-2, 2, 9)),
            DEGREES,
        ).on("tosa"),
        aten("special_chebyshev_polynomial_w.n_scalar", T(16), 4).on("stablehlo"),
    ],
)

test_polynomial_recurrence = table(
    "polynomial-recurrence",
    [
        aten("special_hermite_polynomial_he", T(8), T("4x1", values=[-1, 0, 7, 200])).on("tosa"),
        exported(special("laguerre_polynomial_l legendre_polynomial_p hermite_polynomial_h"), T(8), DEGREES),
        aten("special_laguerre_polynomial_l", T(8), DEGREES).declined("has no loop").on("tosa"),
    ],
)
