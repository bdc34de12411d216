func.func @main(%arg0: !torch.vtensor<[2,8],f16>, %arg1: !torch.vtensor<[2,8],f16>) -> !torch.vtensor<[2,8],f16> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %0 = torch.operator "onnx.GeGLU"(%arg0, %arg1) {torch.onnx.approximate = "tanh"} : (!torch.vtensor<[2,8],f16>, !torch.vtensor<[2,8],f16>) -> !torch.vtensor<[2,8],f16>
  return %0 : !torch.vtensor<[2,8],f16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,8],f16>, %arg1: !torch.vtensor<[2,8],f16>) -> !torch.vtensor<[2,8],f16> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,8],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,8],f32>
  %to_2 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,8],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,8],f32>
  %cst_1 = torch.vtensor.literal(dense<0.044715> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %to_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %to_1 : !torch.vtensor<[2,8],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %to_1 : !torch.vtensor<[2,8],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %to_1, %mul_3, %int1_1 : !torch.vtensor<[2,8],f32>, !torch.vtensor<[2,8],f32>, !torch.int -> !torch.vtensor<[2,8],f32>
  %cst_2 = torch.vtensor.literal(dense<1.5957692> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %cst_2, %add_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_5 = torch.aten.mul.Tensor %mul_4, %cst_3 : !torch.vtensor<[2,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,8],f32>
  %exp_1 = torch.aten.exp %mul_5 : !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %cst_4, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,8],f32>, !torch.int -> !torch.vtensor<[2,8],f32>
  %div_1 = torch.aten.div.Tensor %cst_4, %add_2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %mul_6 = torch.aten.mul.Tensor %to_1, %div_1 : !torch.vtensor<[2,8],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %mul_7 = torch.aten.mul.Tensor %mul_6, %to_2 : !torch.vtensor<[2,8],f32>, !torch.vtensor<[2,8],f32> -> !torch.vtensor<[2,8],f32>
  %int5_1 = torch.constant.int 5
  %0 = torch.aten.to.dtype %mul_7, %int5_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,8],f16>
  return %0 : !torch.vtensor<[2,8],f16>
}
