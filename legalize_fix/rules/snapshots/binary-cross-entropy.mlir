func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[4,5],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.binary_cross_entropy %arg0, %arg1, %arg2, %int0 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[4,5],f32> {
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg1, %cst_1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %add_1 = torch.aten.add.Tensor %cst_1, %mul_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %eq_1 = torch.aten.eq.Tensor %add_1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %abs_1 = torch.aten.abs %mul_1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %sub_2 = torch.aten.sub.Tensor %add_1, %cst_1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %div_1 = torch.aten.div.Tensor %mul_1, %sub_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %where_1 = torch.aten.where.self %lt_1, %div_1, %cst_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %mul_2 = torch.aten.mul.Tensor %log_1, %where_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %where_2 = torch.aten.where.self %eq_1, %mul_1, %mul_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_3 = torch.vtensor.literal(dense<-100.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %where_2, %cst_3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %ne_1 = torch.aten.ne.Tensor %where_2, %where_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],i1> -> !torch.vtensor<[4,5],i1>
  %where_3 = torch.aten.where.self %logical_or_1, %where_2, %cst_3 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %mul_3 = torch.aten.mul.Tensor %sub_1, %where_3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %log_2 = torch.aten.log %arg0 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %ge_2 = torch.aten.ge.Tensor %log_2, %cst_3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %ne_2 = torch.aten.ne.Tensor %log_2, %log_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],i1>
  %logical_or_2 = torch.aten.logical_or %ge_2, %ne_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],i1> -> !torch.vtensor<[4,5],i1>
  %where_4 = torch.aten.where.self %logical_or_2, %log_2, %cst_3 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %mul_4 = torch.aten.mul.Tensor %arg1, %where_4 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %sub_3 = torch.aten.sub.Tensor %mul_3, %mul_4, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %0 = torch.aten.mul.Tensor %sub_3, %arg2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[5],f32> -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
