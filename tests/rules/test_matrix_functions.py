import torch

from tests.harness import T, aten, exported, table

RANK_TWO = T("4x3", values=[1, 2, 3, 2, 4, 6, 1, 0, -1, 3, 2, 1])
SMALL = T("2x2", values=[1, 3, -2, 0.5])


def singular_factors_multiplied(a):
    """The vectors' signs are free, and these products do not depend on them."""
    u, values, vh = torch.linalg.svd(a)
    return u[:, :3] * values @ vh, u.T @ u + 1


def eigenvectors_multiplied(a):
    values, vectors = torch.linalg.eigh(a, UPLO="U")
    return values, vectors * values @ vectors.T


test_power = table("matrix-power", [aten("linalg_matrix_power", SMALL, 5).on("tosa")])
test_exponential = table(
    "matrix-exponential", [aten("linalg_matrix_exp", T("2x2x2", values=[1, 8, -6, 2, 0.01, 0.3, 0.2, 0])).on("linalg")]
)
test_singular_values = table(
    "jacobi-singular-values",
    [
        aten("linalg_svdvals", T("40x32")).on("linalg"),
        aten("linalg_svdvals", T("65x65")).on("linalg").declined("stops at 64"),
    ],
)
test_svd = table("jacobi-svd", [exported(singular_factors_multiplied, RANK_TWO).on("linalg")])
test_eigenvalues = table("jacobi-eigenvalues", [exported(eigenvectors_multiplied, T("4x4")).on("linalg")])
test_pseudoinverse = table("jacobi-pseudoinverse", [aten("linalg_pinv.atol_rtol_float", RANK_TWO).on("linalg")])
test_rank = table("matrix-rank", [aten("linalg_matrix_rank.atol_rtol_float", RANK_TWO).on("linalg")])
test_least_squares = table(
    "least-squares", [exported(lambda a, b: torch.linalg.lstsq(a, b)[0], T("4x2"), T("4x1")).on("linalg")]
)
test_spectral_norm = table("spectral-norm", [aten("linalg_matrix_norm", T("2x3x4"), -2, [0, 2], True).on("tosa")])
test_nuclear_norm = table("nuclear-norm", [aten("nuclear_norm", T("3x2")).on("stablehlo")])
test_condition = table("condition-number", [aten("linalg_cond", SMALL).on("stablehlo")])
