func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.BiasSplitGelu"(%arg0, %arg1) : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %add_1, %int2_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %int8_1 = torch.constant.int 8
  %slice_2 = torch.aten.slice.Tensor %add_1, %int2_1, %int4_1, %int8_1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %slice_2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %cst_2 = torch.vtensor.literal(dense<0.70710677> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_2, %cst_2 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,4],f32>
  %erf_1 = torch.aten.erf %mul_2 : !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %cst_3, %erf_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_1, %add_2 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %0 = torch.aten.mul.Tensor %slice_1, %mul_3 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
