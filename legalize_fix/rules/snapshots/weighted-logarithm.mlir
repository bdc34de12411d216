func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32> {
  %0 = torch.operator "torch.aten.special_xlog1py"(%arg0, %arg1) : (!torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %cst_1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,1],i1>
  %ne_1 = torch.aten.ne.Tensor %arg1, %arg1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],i1>
  %logical_not_1 = torch.aten.logical_not %ne_1 : !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %logical_and_1 = torch.aten.logical_and %eq_1, %logical_not_1 : !torch.vtensor<[8,1],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8,8],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_2, %arg1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8],f32>
  %eq_2 = torch.aten.eq.Tensor %add_1, %cst_2 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %abs_1 = torch.aten.abs %arg1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_2 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %sub_1 = torch.aten.sub.Tensor %add_1, %cst_2, %int1_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[8],f32>
  %div_1 = torch.aten.div.Tensor %arg1, %sub_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_1 = torch.aten.where.self %lt_1, %div_1, %cst_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %mul_1 = torch.aten.mul.Tensor %log_1, %where_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_2 = torch.aten.where.self %eq_2, %arg1, %mul_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %mul_2 = torch.aten.mul.Tensor %arg0, %where_2 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  %0 = torch.aten.where.self %logical_and_1, %cst_1, %mul_2 : !torch.vtensor<[8,8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}
