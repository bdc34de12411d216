func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[0, 1]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Concat"(%0, %0) {torch.onnx.axis = 0 : si64} : (!torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[4],si64>
  %2 = torch.operator "onnx.Pad"(%arg0, %1) : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[?,?],f32>
  return %2 : !torch.vtensor<[?,?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %cst_1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[0, 1, 0, 1]> : tensor<4xsi64>} : () -> !torch.vtensor<[4],si64>
  %pad_1 = torch.operator "onnx.Pad"(%arg0, %cst_1) : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[?,6],f32>
  %2 = torch.tensor_static_info_cast %pad_1 : !torch.vtensor<[?,6],f32> to !torch.vtensor<[?,?],f32>
  return %2 : !torch.vtensor<[?,?],f32>
}
