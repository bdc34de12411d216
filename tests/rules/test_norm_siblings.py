from tests.harness import T, aten, onnx, table

X, VECTOR = T("3x4x5"), T(4)
PARAMETERS = VECTOR, VECTOR, VECTOR, T(4, positive=True)


def on_tosa(rule, row):
    """Forced, because a target takes some of these ops in some forms."""
    return table(rule, [row.forced().on("tosa")])


test_one_mode = table(
    "batch-norm-of-one-mode", [aten("_batch_norm_with_update", X, *PARAMETERS, 0.1, 1e-5).on("stablehlo")]
)
test_without_statistics = on_tosa(
    "batch-norm-without-statistics", aten("_native_batch_norm_legit.no_stats", X, VECTOR, None, True, 0.1, 1e-5)
)
test_functional = on_tosa(
    "functional-batch-norm", aten("_native_batch_norm_legit_functional", X, *PARAMETERS, True, 0.3, 1e-5)
)
test_functional_in_training = table(
    "functional-batch-norm-in-training",
    [aten("_batch_norm_with_update_functional", X, *PARAMETERS, 0.3, 1e-5).on("linalg")],
)
test_instance_norm = on_tosa(
    "instance-norm", aten("instance_norm", X, VECTOR, None, None, None, True, 0.1, 1e-5, False)
)
test_group_norm = on_tosa("group-norm", aten("group_norm", T("3x4x5", "bf16"), 2, T(4, "bf16")))
test_group_norm_with_statistics = on_tosa(
    "group-norm-with-statistics", aten("native_group_norm", X, VECTOR, VECTOR, 3, 4, 5, 2, 1e-5)
)
test_layer_norm_backward = on_tosa(
    "layer-norm-backward",
    aten("native_layer_norm_backward", X, X, [5], T("3x4x1"), T("3x4x1", positive=True), T(5), T(5), [True] * 3),
)
test_onnx_rms_norm = on_tosa("onnx-rms-norm", onnx("RMSNormalization", X, T("4x5"), axis=1, opset=23))
test_onnx_group_norm = on_tosa(
    "onnx-group-norm", onnx("GroupNormalization", X, VECTOR, VECTOR, num_groups=2, reference="onnxruntime")
)
test_onnx_instance_norm = on_tosa("onnx-instance-norm", onnx("InstanceNormalization", X, VECTOR, VECTOR))
test_onnx_batch_norm = on_tosa(
    "onnx-batch-norm", onnx("BatchNormalization", X, *PARAMETERS, training_mode=1, results=3)
)
