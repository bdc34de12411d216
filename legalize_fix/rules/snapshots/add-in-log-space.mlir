func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32> {
  %0 = torch.aten.logaddexp2 %arg0, %arg1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8,8],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.6931472> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,1],f32>
  %mul_2 = torch.aten.mul.Tensor %arg1, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %eq_1 = torch.aten.eq.Tensor %mul_1, %mul_2 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],i1>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8,8],f32>
  %abs_1 = torch.aten.abs %sub_1 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %eq_1, %cst_2, %abs_1 : !torch.vtensor<[8,8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %ge_1 = torch.aten.ge.Tensor %mul_1, %mul_2 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],i1>
  %ne_1 = torch.aten.ne.Tensor %mul_1, %mul_1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8,1],f32> -> !torch.vtensor<[8,1],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[8,8],i1>, !torch.vtensor<[8,1],i1> -> !torch.vtensor<[8,8],i1>
  %where_2 = torch.aten.where.self %logical_or_1, %mul_1, %mul_2 : !torch.vtensor<[8,8],i1>, !torch.vtensor<[8,1],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8,8],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %where_1, %cst_3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,8],f32>
  %exp_1 = torch.aten.exp %mul_3 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %cst_4, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[8,8],f32>, !torch.int -> !torch.vtensor<[8,8],f32>
  %eq_2 = torch.aten.eq.Tensor %add_1, %cst_4 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,8],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %abs_2 = torch.aten.abs %exp_1 : !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_2, %cst_4 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,8],i1>
  %sub_2 = torch.aten.sub.Tensor %add_1, %cst_4, %int1_1 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[8,8],f32>
  %div_1 = torch.aten.div.Tensor %exp_1, %sub_2 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %where_3 = torch.aten.where.self %lt_1, %div_1, %cst_4 : !torch.vtensor<[8,8],i1>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,8],f32>
  %mul_4 = torch.aten.mul.Tensor %log_1, %where_3 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %where_4 = torch.aten.where.self %eq_2, %exp_1, %mul_4 : !torch.vtensor<[8,8],i1>, !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32> -> !torch.vtensor<[8,8],f32>
  %add_2 = torch.aten.add.Tensor %where_2, %where_4, %int1_1 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[8,8],f32>, !torch.int -> !torch.vtensor<[8,8],f32>
  %0 = torch.aten.div.Tensor %add_2, %cst_1 : !torch.vtensor<[8,8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,8],f32>
  return %0 : !torch.vtensor<[8,8],f32>
}
