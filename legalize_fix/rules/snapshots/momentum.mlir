func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>, %arg2: !torch.vtensor<[6],f32>, %arg3: !torch.vtensor<[6],f32>, %arg4: !torch.vtensor<[6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {ai.onnx.preview.training = 1 : si64}} {
  %0:2 = torch.operator "onnx.Momentum"(%arg0, %arg1, %arg2, %arg3, %arg4) {torch.onnx.alpha = 0.899999976 : f32, torch.onnx.beta = 5.000000e-01 : f32, torch.onnx.mode = "nesterov", torch.onnx.norm_coefficient = 1.000000e-01 : f32} : (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>)
  return %0#0, %0#1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],si64>, %arg2: !torch.vtensor<[6],f32>, %arg3: !torch.vtensor<[6],f32>, %arg4: !torch.vtensor<[6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {ai.onnx.preview.training = 1 : si64}} {
  %cst_1 = torch.vtensor.literal(dense<0.1> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %arg2 : !torch.vtensor<[],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg3, %mul_1, %int1_1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  %cst_2 = torch.vtensor.literal(dense<0.9> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %cst_2, %arg4 : !torch.vtensor<[],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %gt_1 = torch.aten.gt.Tensor %arg1, %cst_3 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %cst_4 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_4, %add_1 : !torch.vtensor<[],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %where_1 = torch.aten.where.self %gt_1, %mul_3, %add_1 : !torch.vtensor<[],i1>, !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %add_2 = torch.aten.add.Tensor %mul_2, %where_1, %int1_1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  %mul_4 = torch.aten.mul.Tensor %cst_2, %add_2 : !torch.vtensor<[],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %add_3 = torch.aten.add.Tensor %add_1, %mul_4, %int1_1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  %mul_5 = torch.aten.mul.Tensor %arg0, %add_3 : !torch.vtensor<[],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %0 = torch.aten.sub.Tensor %arg2, %mul_5, %int1_1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  return %0#0, %add_2 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}
