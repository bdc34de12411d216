func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[4,5],f32> {
  %true = torch.constant.bool true
  %true_0 = torch.constant.bool true
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %int0 = torch.constant.int 0
  %0 = torch.aten.poisson_nll_loss %arg0, %arg1, %true, %true_0, %float0.000000e00, %int0 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.bool, !torch.bool, !torch.float, !torch.int -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[4,5],f32> {
  %exp_1 = torch.aten.exp %arg0 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %mul_1 = torch.aten.mul.Tensor %arg1, %arg0 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %exp_1, %mul_1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %arg1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %log_1 = torch.aten.log %arg1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %mul_2 = torch.aten.mul.Tensor %arg1, %log_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %sub_2 = torch.aten.sub.Tensor %mul_2, %arg1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<6.2831855> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_2, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %log_2 = torch.aten.log %mul_3 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_3 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %cst_3, %log_2 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %add_1 = torch.aten.add.Tensor %sub_2, %mul_4, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_4 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %le_1, %cst_4, %add_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %0 = torch.aten.add.Tensor %sub_1, %where_1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
