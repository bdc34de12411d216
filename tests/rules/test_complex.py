import torch

from tests.harness import T, aten, exported, table


def Z(shape, **recipe):
    return T(shape, "complex<f32>", **recipe)


def rotary_embedding(x, turns):
    """As the reference code of Llama has it."""
    pairs = torch.view_as_complex(x.float().reshape(*x.shape[:-1], -1, 2))
    return torch.view_as_real(pairs * turns.view(1, x.shape[1], 1, -1)).flatten(3).type_as(x)


def rearranged(z):
    return torch.nn.functional.pad(z.permute(1, 0)[1:], (1, 0), value=2.0).sum(0)


test_view_as_complex = table("view-as-complex", [exported(rotary_embedding, T("1x3x2x4", "bf16"), Z("3x2")).on("tosa")])
test_view_as_real = table(
    "view-as-real", [exported(rotary_embedding, T("1x16x2x8"), Z("16x4", constant=True)).on("stablehlo")]
)
test_from_parts = table("complex-from-parts", [aten("complex", T("2x3"), T(3)).on("tosa")])
test_part = table("complex-part", [aten("imag", Z(3)).on("tosa")])
test_by_parts = table("complex-by-parts", [exported(rearranged, Z("2x3")).on("tosa")])
test_join = table("complex-join", [aten("cat", [Z("2x3"), T("1x3")]).on("tosa")])
test_pieces = table("complex-pieces", [exported(lambda z: z.chunk(2, 1), Z("2x5")).on("tosa")])
test_where = table("complex-where", [aten("where.self", T(4, "i1"), Z(4), T(4)).on("tosa")])
test_cast = table(
    "complex-cast", [exported(lambda x, z: (x.to(z.dtype), z.bool()), T(3), Z(3, values=[0, 1j, 1])).on("tosa")]
)
test_fill = table("complex-fill", [exported(lambda z: torch.full_like(z, 3) * z, Z(3)).on("tosa")])
test_metadata = table("complex-metadata", [exported(lambda z: z.to(torch.complex64) * 2, Z(3)).on("tosa")])

test_sum = table("complex-sum", [aten("sub.Tensor", Z("2x3"), Z(3), alpha=2).on("tosa")])
test_product = table("complex-product", [aten("mul.Tensor", Z("?x3"), Z(3)).on("stablehlo")])
test_quotient = table(
    "complex-quotient", [aten("div.Tensor", Z(4), Z(4, values=[1e30 + 2e30j, 1e-30j, 3 - 1j, 0])).on("tosa")]
)
test_conjugate = table("complex-conjugate", [aten("conj_physical", Z(3)).on("linalg")])
test_adjoint = table("complex-adjoint", [aten("mH", Z("2x3")).on("tosa")])
test_magnitude = table("complex-magnitude", [aten("abs", Z(4, values=[3e30 + 4e30j, 1e-30j, -2 + 1j, 0])).on("tosa")])
test_angle = table(
    "complex-angle",
    [
        exported(lambda z, x: (z.angle(), x.angle()), Z(5, values=[1j, -1, -1 - 2j, 0, 3 + 1j]), T(8, edges=True)).on(
            "tosa"
        )
    ],
)
test_sign = table("complex-sign", [aten("sgn", Z(3, values=[0, 3 + 4j, -2])).on("tosa")])
test_from_polar = table("complex-from-polar", [aten("polar", T(4, positive=True), T(4)).on("tosa")])
test_exp = table("complex-exp", [aten("exp", Z(4, values=[1 + 2j, -3j, 100, -100 + 1j])).on("tosa")])
test_log = table("complex-log", [aten("log", Z(4, values=[2 + 1j, -3, -4j, 0])).on("tosa")])
test_sqrt = table("complex-sqrt", [aten("sqrt", Z(5, values=[3 + 4j, -4, -4 - 1e-6j, 0, -2j])).on("tosa")])
test_sine = table("complex-sine", [exported(lambda z: (z.sin(), z.cosh()), Z(4)).on("tosa")])
test_power = table("complex-power", [exported(lambda z: (z**3, z**-2, z**0.3), Z(4)).on("tosa")])
test_equality = table(
    "complex-equality", [aten("ne.Tensor", Z(3, values=[1, 1j, 1 + 1j]), Z(3, values=[1])).on("tosa")]
)
test_class = table("complex-class", [aten("isfinite", Z(8, edges=True)).on("tosa")])
