func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[3,8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0:3 = torch.operator "onnx.LayerNormalization"(%arg0, %arg1) {torch.onnx.axis = 1 : si64, torch.onnx.epsilon = 1.000000e-01 : f32} : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[3,8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>)
  return %0#0, %0#1, %0#2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[3,8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %cst_1 = torch.vtensor.literal(dense<24.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,1],f32>
  %sub_1 = torch.aten.sub.Tensor %arg0, %div_1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,1],f32>
  %cst_2 = torch.vtensor.literal(dense<0.1> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,1,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,3,8],f32>
  %0 = torch.aten.mul.Tensor %mul_2, %arg1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  return %0#0, %div_1, %rsqrt_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[2,1,1],f32>
}
