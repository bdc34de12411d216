import torch

from legalize_fix import fix
from tests.harness import T, aten, exported, mlir, onnx, table

C64 = "complex<f32>"

test_transform = table(
    "fourier-transform",
    [
        aten("fft_rfft", T("2x4096")).on("stablehlo"),
        aten("fft_irfftn", T("3x4", C64), [2, 7], [0, 1], "ortho").on("tosa"),
        aten("fft_ifft", T("?x134", C64)).on("linalg").forced(),
        aten("fft_fft", T(4099)).on("tosa").declined("prime factor 4099"),
    ],
)
test_kernel = table("fourier-kernel", [aten("_fft_r2c", T("2x5"), [1], 2, False).on("tosa")])
test_prims_kernel = table(
    "prims-fourier-kernel", [aten("prims.fft_c2c", T("2x3", C64), dim=[1], forward=False).on("tosa")]
)
test_stablehlo = table(
    "stablehlo-fft",
    [
        mlir(
            "%r = stablehlo.fft %a, type = IFFT, length = [3, 5] : (tensor<3x5xcomplex<f32>>) -> tensor<3x5xcomplex<f32>>",
            T("3x5", C64),
        )
    ],
)
test_onnx_dft = table("onnx-dft", [onnx("DFT", T("1x5x2"), 6, inverse=1).on("tosa")])
test_onnx_stft = table("onnx-stft", [onnx("STFT", T("1x20x1"), 3, T(8), 8).on("tosa")])
test_stft = table(
    "short-time-fourier-transform",
    [
        aten("stft", T("2x24"), 8, 3, 6, T(6), True, None, True).on("stablehlo"),
        aten("stft", T(24), 8, 3, 6, T(6), False, None, True, True).on("tosa").declined("align_to_window"),
    ],
)
test_centered_stft = table(
    "centered-stft", [aten("stft.center", T(12), 4, 2, 4, T(4), True, "reflect", False, None, True).on("tosa")]
)
test_inverse_stft = table("inverse-stft", [aten("istft", T("5x4", C64), 8, 3, 8, T(8, positive=True)).on("tosa")])
test_frequencies = table("fourier-frequencies", [exported(lambda x: x * torch.fft.fftfreq(5, 0.1), T(5)).on("tosa")])


def test_a_million_points_take_few_ops_and_no_large_matrix():
    output = fix(aten("fft_rfft", T(1 << 20)).case.text.encode(), targets=("stablehlo",)).output
    products = [line for line in output.decode().splitlines() if "aten.matmul" in line]
    assert 0 < len(products) <= 16
    assert all("[32,32]" in line or "[32,17]" in line for line in products)
