func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.onnx_meta.opset_version = 23 : si64} {
  %0 = torch.operator "onnx.RMSNormalization"(%arg0, %arg1) {torch.onnx.axis = 1 : si64} : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.onnx_meta.opset_version = 23 : si64} {
  %mul_1 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,5],f32> -> !torch.vtensor<[3,4,5],f32>
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,1,1],f32>
  %cst_1 = torch.vtensor.literal(dense<20.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[3,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_1, %cst_2, %int1_1 : !torch.vtensor<[3,1,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[3,1,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[3,1,1],f32> -> !torch.vtensor<[3,1,1],f32>
  %mul_2 = torch.aten.mul.Tensor %arg0, %rsqrt_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,1,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %0 = torch.aten.mul.Tensor %mul_2, %arg1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
