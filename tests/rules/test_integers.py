from tests.harness import T, aten, exported, onnx, table

AMOUNTS = [0, 1, 3, 7, 8, 9, 127, 2]

test_bitwise_on_tensors = table("bitwise-on-tensors", [exported(lambda x: (x | 3, x ^ -6), T(8, "i32")).on("tosa")])

test_shift_bits = table(
    "shift-bits",
    [exported(lambda x, n: (x << n, x >> n), T(8, "i32"), T(8, "i32", values=AMOUNTS)).forced().on("stablehlo")],
)

test_onnx_shift_bits = table(
    "onnx-shift-bits",
    [
        onnx(
            "BitShift", T(8, "ui8", between=(128, 255)), T(8, "ui8", values=AMOUNTS), direction="RIGHT", opset=28
        ).forced()
    ],
)

test_euclidean_algorithm = table(
    "euclidean-algorithm",
    [
        exported(
            lambda x, y: (x.gcd(y), x.lcm(y)),
            T(6, "i32", values=[0, 0, -12, 35, 17711, 9]),
            T(6, "i32", values=[0, 5, 18, -49, 28657, 0]),
        ).on("linalg")
    ],
)

test_convert_integers_first = table("convert-integers-first", [aten("erf", T(8, "i64")).on("stablehlo")])
