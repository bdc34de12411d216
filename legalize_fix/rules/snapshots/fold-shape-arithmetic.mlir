func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Shape"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<1> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %2 = torch.operator "onnx.Gather"(%0, %1) : (!torch.vtensor<[2],si64>, !torch.vtensor<[],si64>) -> !torch.vtensor<[],si64>
  return %2 : !torch.vtensor<[],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %2 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<4> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  return %2 : !torch.vtensor<[],si64>
}
