func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.FastGelu"(%arg0, %arg1) : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %cst_1 = torch.vtensor.literal(dense<0.044715> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %add_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %add_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %add_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %add_2 = torch.aten.add.Tensor %add_1, %mul_3, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %cst_2 = torch.vtensor.literal(dense<1.5957692> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %cst_2, %add_2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_5 = torch.aten.mul.Tensor %mul_4, %cst_3 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,8],f32>
  %exp_1 = torch.aten.exp %mul_5 : !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_3 = torch.aten.add.Tensor %cst_4, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %div_1 = torch.aten.div.Tensor %cst_4, %add_3 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %0 = torch.aten.mul.Tensor %add_1, %div_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}
