func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %output, %buffer = torch.aten.log_sigmoid_forward %arg0 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>
  return %output : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %mul_1, %cst_2 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %where_1 = torch.aten.where.self %gt_1, %mul_1, %cst_2 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %abs_1 = torch.aten.abs %mul_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %mul_2 = torch.aten.mul.Tensor %abs_1, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %exp_1 = torch.aten.exp %mul_2 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_3, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %eq_1 = torch.aten.eq.Tensor %add_1, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %abs_2 = torch.aten.abs %exp_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_2, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %sub_1 = torch.aten.sub.Tensor %add_1, %cst_3, %int1_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %div_1 = torch.aten.div.Tensor %exp_1, %sub_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %where_2 = torch.aten.where.self %lt_1, %div_1, %cst_3 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %mul_3 = torch.aten.mul.Tensor %log_1, %where_2 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %where_3 = torch.aten.where.self %eq_1, %exp_1, %mul_3 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %add_2 = torch.aten.add.Tensor %where_1, %where_3, %int1_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %output = torch.aten.mul.Tensor %add_2, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  return %output : !torch.vtensor<[32],f32>
}
