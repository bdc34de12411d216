func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.onnx_meta.opset_version = 1 : si64, torch.onnx_meta.opset_versions = {ai.onnx.ml = 1 : si64}} {
  %0 = torch.operator "onnx.Binarizer"(%arg0) {torch.onnx.threshold = 5.000000e-01 : f32} : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> attributes {torch.onnx_meta.opset_version = 1 : si64, torch.onnx_meta.opset_versions = {ai.onnx.ml = 1 : si64}} {
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %arg0, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.where.self %gt_1, %cst_2, %cst_3 : !torch.vtensor<[16],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
