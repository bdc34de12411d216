func.func @main(%arg0: !torch.vtensor<[?,1,?],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %0 = torch.operator "onnx.Squeeze"(%arg0) {torch.onnx.axes = [1 : si64]} : (!torch.vtensor<[?,1,?],f32>) -> !torch.vtensor<[?,?],f32>
  return %0 : !torch.vtensor<[?,?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,1,?],f32>) -> !torch.vtensor<[?,?],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.squeeze.dim %arg0, %int1_1 : !torch.vtensor<[?,1,?],f32>, !torch.int -> !torch.vtensor<[?,?],f32>
  return %0 : !torch.vtensor<[?,?],f32>
}
