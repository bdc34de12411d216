func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %0 = torch.operator "torch.prims.cbrt"(%arg0) : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %log_1 = torch.aten.log %abs_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_1 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %log_1, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %exp_1 = torch.aten.exp %div_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %mul_1 = torch.aten.mul.Tensor %exp_1, %exp_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %div_2 = torch.aten.div.Tensor %abs_1, %mul_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %div_2, %exp_1, %int1_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %div_3 = torch.aten.div.Tensor %sub_1, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %add_1 = torch.aten.add.Tensor %exp_1, %div_3, %int1_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %cst_2 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_2 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %logical_and_1 = torch.aten.logical_and %lt_1, %ne_1 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],i1> -> !torch.vtensor<[32],i1>
  %lt_2 = torch.aten.lt.Tensor %arg0, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_4 = torch.aten.div.Tensor %cst_4, %arg0 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %lt_3 = torch.aten.lt.Tensor %div_4, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %logical_or_1 = torch.aten.logical_or %lt_2, %lt_3 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],i1> -> !torch.vtensor<[32],i1>
  %abs_2 = torch.aten.abs %add_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_5 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %abs_2, %cst_5 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %where_1 = torch.aten.where.self %logical_or_1, %mul_2, %abs_2 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %0 = torch.aten.where.self %logical_and_1, %where_1, %arg0 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
