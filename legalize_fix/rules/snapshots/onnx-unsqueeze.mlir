func.func @main(%arg0: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,1,?],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %0 = torch.operator "onnx.Unsqueeze"(%arg0) {torch.onnx.axes = [1 : si64]} : (!torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,1,?],f32>
  return %0 : !torch.vtensor<[?,1,?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,?],f32>) -> !torch.vtensor<[?,1,?],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg0, %int1_1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.vtensor<[?,1,?],f32>
  return %0 : !torch.vtensor<[?,1,?],f32>
}
