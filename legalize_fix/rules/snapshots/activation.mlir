func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.Gelu"(%arg0) : (!torch.vtensor<[2,3,8],f32>) -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %arg0 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %cst_2 = torch.vtensor.literal(dense<0.70710677> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %arg0, %cst_2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,8],f32>
  %erf_1 = torch.aten.erf %mul_2 : !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_3, %erf_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %0 = torch.aten.mul.Tensor %mul_1, %add_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}
