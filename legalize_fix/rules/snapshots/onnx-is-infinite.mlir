func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.IsInf"(%arg0) {torch.onnx.detect_negative = 0 : si64} : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<false> : tensor<16xi1>) : !torch.vtensor<[16],i1>
  %cst_2 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %cst_2 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %0 = torch.aten.logical_or %cst_1, %eq_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],i1> -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
