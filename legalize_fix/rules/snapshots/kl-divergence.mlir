func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[4,5],f32> {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0 = torch.aten.kl_div %arg0, %arg1, %int0, %false : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int, !torch.bool -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[4,5],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %log_1 = torch.aten.log %arg1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %mul_1 = torch.aten.mul.Tensor %arg1, %log_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %where_1 = torch.aten.where.self %eq_1, %cst_1, %mul_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %mul_2 = torch.aten.mul.Tensor %arg1, %arg0 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %where_1, %mul_2, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
