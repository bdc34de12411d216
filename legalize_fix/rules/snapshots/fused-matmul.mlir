func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,3,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.FusedMatMul"(%arg0, %arg1) {torch.onnx.alpha = 5.000000e-01 : f32, torch.onnx.transB = 1 : si64} : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,3,5],f32>
  return %0 : !torch.vtensor<[2,3,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[2,5,8],f32>) -> !torch.vtensor<[2,3,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_1 : !torch.vtensor<[2,5,8],f32>, !torch.list<int> -> !torch.vtensor<[2,8,5],f32>
  %matmul_1 = torch.aten.matmul %arg0, %permute_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,8,5],f32> -> !torch.vtensor<[2,3,5],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.mul.Tensor %matmul_1, %cst_1 : !torch.vtensor<[2,3,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,5],f32>
  return %0 : !torch.vtensor<[2,3,5],f32>
}
