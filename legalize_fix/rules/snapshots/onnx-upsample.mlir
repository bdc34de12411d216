func.func @main(%arg0: !torch.vtensor<[1,2,7,4],f32>) -> !torch.vtensor<[1,2,4,6],f32> attributes {torch.onnx_meta.opset_version = 10 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[1.000000e+00, 1.000000e+00, 6.000000e-01, 1.700000e+00]> : tensor<4xf32>} : () -> !torch.vtensor<[4],f32>
  %1 = torch.operator "onnx.Resize"(%arg0, %0) : (!torch.vtensor<[1,2,7,4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,2,4,6],f32>
  return %1 : !torch.vtensor<[1,2,4,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,7,4],f32>) -> !torch.vtensor<[1,2,4,6],f32> attributes {torch.onnx_meta.opset_version = 10 : si64} {
  %cst_1 = torch.vtensor.literal(dense<[0, 2, 4, 5]> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  %int2_1 = torch.constant.int 2
  %index_select_1 = torch.aten.index_select %arg0, %int2_1, %cst_1 : !torch.vtensor<[1,2,7,4],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[1,2,4,4],f32>
  %cst_2 = torch.vtensor.literal(dense<[0, 0, 1, 1, 2, 2]> : tensor<6xsi64>) : !torch.vtensor<[6],si64>
  %int3_1 = torch.constant.int 3
  %1 = torch.aten.index_select %index_select_1, %int3_1, %cst_2 : !torch.vtensor<[1,2,4,4],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[1,2,4,6],f32>
  return %1 : !torch.vtensor<[1,2,4,6],f32>
}
