func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],si32> attributes {torch.onnx_meta.opset_version = 26 : si64} {
  %0 = torch.operator "onnx.BitCast"(%arg0) {torch.onnx.to = 6 : si64} : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],si32>
  return %0 : !torch.vtensor<[16],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],si32> attributes {torch.onnx_meta.opset_version = 26 : si64} {
  %int3_1 = torch.constant.int 3
  %0 = torch.aten.view.dtype %arg0, %int3_1 : !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],si32>
  return %0 : !torch.vtensor<[16],si32>
}
