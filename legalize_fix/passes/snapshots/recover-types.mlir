func.func @main(%arg0: !torch.vtensor<[?,8],f32>) -> !torch.vtensor<[?,2,4],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %0 = torch.operator "onnx.Shape"(%arg0) : (!torch.vtensor<[?,8],f32>) -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<0> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64>
  %2 = torch.operator "onnx.Gather"(%0, %1) : (!torch.vtensor<[2],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1],si64>
  %3 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[2, -1]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %4 = torch.operator "onnx.Concat"(%2, %3) {torch.onnx.axis = 0 : si64} : (!torch.vtensor<[1],si64>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3],si64>
  %5 = torch.operator "onnx.Reshape"(%arg0, %4) : (!torch.vtensor<[?,8],f32>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[],f32>
  %6 = torch.operator "onnx.Exp"(%5) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[],f32>
  %7 = torch.operator "onnx.Neg"(%6) : (!torch.vtensor<[],f32>) -> !torch.vtensor<[?,2,4],f32>
  return %7 : !torch.vtensor<[?,2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,8],f32>) -> !torch.vtensor<[?,2,4],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %0 = torch.operator "onnx.Shape"(%arg0) : (!torch.vtensor<[?,8],f32>) -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<0> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64>
  %2 = torch.operator "onnx.Gather"(%0, %1) : (!torch.vtensor<[2],si64>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[1],si64>
  %3 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[2, -1]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %4 = torch.operator "onnx.Concat"(%2, %3) {torch.onnx.axis = 0 : si64} : (!torch.vtensor<[1],si64>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3],si64>
  %5 = torch.operator "onnx.Reshape"(%arg0, %4) : (!torch.vtensor<[?,8],f32>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[?,2,4],f32>
  %6 = torch.operator "onnx.Exp"(%5) : (!torch.vtensor<[?,2,4],f32>) -> !torch.vtensor<[?,2,4],f32>
  %7 = torch.operator "onnx.Neg"(%6) : (!torch.vtensor<[?,2,4],f32>) -> !torch.vtensor<[?,2,4],f32>
  return %7 : !torch.vtensor<[?,2,4],f32>
}
