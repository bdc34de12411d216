func.func @main(%arg0: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.LpNormalization"(%arg0) : (!torch.vtensor<[3,2],f32>) -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %abs_1, %list_1, %true_1 : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],f32>
  %abs_2 = torch.aten.abs %amax_1 : !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_2, %cst_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %amax_1, %cst_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],i1>
  %logical_and_1 = torch.aten.logical_and %lt_1, %gt_1 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],i1> -> !torch.vtensor<[3,1],i1>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %logical_and_1, %amax_1, %cst_3 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %div_1 = torch.aten.div.Tensor %arg0, %where_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,2],f32>
  %eq_1 = torch.aten.eq.Tensor %amax_1, %cst_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],i1>
  %mul_1 = torch.aten.mul.Tensor %div_1, %div_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[3,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,1],f32>
  %sqrt_1 = torch.aten.sqrt %sum_1 : !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],f32>
  %div_2 = torch.aten.div.Tensor %div_1, %sqrt_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,2],f32>
  %0 = torch.aten.where.self %eq_1, %cst_2, %div_2 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
