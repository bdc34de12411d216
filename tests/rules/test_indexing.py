from tests.harness import T, aten, onnx, table

CUBE = T("3x4x5", edges=True)
NEGATIVE = T("2x2", "i64", values=[-1, 0, 2, -3])
MASK = T("3x4", "i1", values=[1, 0, 0, 1])
WILD = T(4, "i64", values=[99, 1, -99, 1])
TAME = T("4x1", "i1", values=[0, 1, 0, 1])

test_gather = table("gather", [aten("gather", T(""), 0, T(3, "i64", values=[0])).forced().on("stablehlo")])

test_index_select = table(
    "index-select", [aten("index_select", CUBE, -1, T("", "i32", values=[3])).forced().on("stablehlo")]
)

test_take_flat = table("take-flat", [aten("take", CUBE, NEGATIVE).on("tosa")])

test_put_flat = table("put-flat", [aten("put", T("2x3"), NEGATIVE, T(4), True).on("linalg")])

test_take_along_dim = table(
    "take-along-dim", [aten("take_along_dim", CUBE, T("1x2x5", "i64", between=(0, 3)), 1).on("tosa")]
)

test_subscript = table(
    "subscript",
    [
        aten("index.Tensor", CUBE, [NEGATIVE, None, T(2, "i64", values=[4, -5])]).forced().on("tosa"),
        aten("index.Tensor", CUBE, [MASK], results=[T("6x5")]).forced().on("stablehlo"),
    ],
)

test_index_put = table(
    "index-put",
    [
        aten("index_put", CUBE, [NEGATIVE, None, NEGATIVE], T("2x1x4"), True).on("tosa"),
        aten("index_put", CUBE, [MASK], T("6x5")).on("stablehlo"),
        aten("index_put", CUBE, [MASK, T(1, "i64", values=[0])], T("")).declined("run-time mask").on("tosa"),
    ],
)

test_masked_scatter = table("masked-scatter", [aten("masked_scatter", T(4), MASK, T("2x4", edges=True)).on("tosa")])

test_masked_subscript = table(
    "masked-subscript", [aten("_unsafe_masked_index", T("3x2"), TAME, [WILD], -1.5).on("stablehlo")]
)

test_masked_index_put = table(
    "masked-index-put",
    [aten("_unsafe_masked_index_put_accumulate", T("3x2"), TAME, [WILD], T("4x2", edges=True)).on("linalg")],
)

test_select_scatter = table("select-scatter", [aten("select_scatter", CUBE, T("3x5"), 1, -2).forced().on("tosa")])

test_slice_scatter = table(
    "slice-scatter", [aten("slice_scatter", CUBE, T("3x4x2"), 2, -4, None, 3).forced().on("tosa")]
)

test_onnx_gather = table("onnx-gather", [onnx("Gather", CUBE, NEGATIVE, axis=1).forced().on("tosa")])

test_onnx_gather_elements = table(
    "onnx-gather-elements", [onnx("GatherElements", T("2x3"), NEGATIVE, axis=1).forced().on("tosa")]
)

test_onnx_gather_nd = table(
    "onnx-gather-nd", [onnx("GatherND", T("2x3x4x2"), NEGATIVE, batch_dims=1).forced().on("tosa")]
)

test_array_feature_extractor = table(
    "array-feature-extractor",
    [onnx("ArrayFeatureExtractor", T(5), T(2, "i64", values=[4, 1]), domain="ai.onnx.ml", opset=1).on("linalg")],
)

test_onnx_scatter_elements = table(
    "onnx-scatter-elements", [onnx("ScatterElements", T("3x4"), NEGATIVE, T("2x2"), reduction="mul").on("tosa")]
)

test_onnx_scatter_nd = table(
    "onnx-scatter-nd", [onnx("ScatterND", T("3x4x5"), NEGATIVE, T("2x5"), reduction="max").on("tosa")]
)

test_kv_cache_update = table(
    "kv-cache-update",
    [
        onnx("TensorScatter", T("2x2x4x3"), T("2x2x2x3"), T(2, "i64", values=[3, 9]), mode="circular", opset=24).on(
            "tosa"
        )
    ],
)

test_onnx_one_hot = table(
    "onnx-one-hot", [onnx("OneHot", T("2x2", "i64", values=[-1, 7, 2, -9]), 4, T(2), axis=1).on("tosa")]
)
