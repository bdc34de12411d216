from tests.harness import T, onnx, table

test_slice = table("onnx-slice", [onnx("Slice", T("6x5"), [9, 1], [0, 99], [0, -1], [-2, 3]).forced().on("tosa")])
test_split = table("onnx-split", [onnx("Split", T("2x7"), axis=1, num_outputs=3, results=3).forced().on("tosa")])
test_tile = table("onnx-tile", [onnx("Tile", T("2x3"), [3, 2]).forced().on("stablehlo")])
test_trilu = table("onnx-keep-triangle", [onnx("Trilu", T("3x4"), T("", "i64", values=1)).forced().on("tosa")])
test_depth = table("trade-depth-and-space", [onnx("DepthToSpace", T("1x8x2x3"), blocksize=2).forced().on("stablehlo")])
test_reverse_sequences = table(
    "reverse-sequences", [onnx("ReverseSequence", T("4x3x2"), T(3, "i64", values=[4, 1, 3])).on("tosa")]
)
