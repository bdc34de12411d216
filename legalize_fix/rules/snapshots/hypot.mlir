func.func @main(%arg0: !torch.vtensor<[32],f32>, %arg1: !torch.vtensor<[?,32],f32>) -> !torch.vtensor<[?,32],f32> {
  %0 = torch.operator "torch.aten.hypot"(%arg0, %arg1) : (!torch.vtensor<[32],f32>, !torch.vtensor<[?,32],f32>) -> !torch.vtensor<[?,32],f32>
  return %0 : !torch.vtensor<[?,32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>, %arg1: !torch.vtensor<[?,32],f32>) -> !torch.vtensor<[?,32],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %abs_2 = torch.aten.abs %arg1 : !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %gt_1 = torch.aten.gt.Tensor %abs_2, %abs_1 : !torch.vtensor<[?,32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[?,32],i1>
  %where_1 = torch.aten.where.self %gt_1, %abs_1, %abs_2 : !torch.vtensor<[?,32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %where_2 = torch.aten.where.self %gt_1, %abs_2, %abs_1 : !torch.vtensor<[?,32],i1>, !torch.vtensor<[?,32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[?,32],f32>
  %eq_1 = torch.aten.eq.Tensor %abs_1, %abs_2 : !torch.vtensor<[32],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],i1>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_2 = torch.aten.gt.Tensor %abs_1, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_3 = torch.aten.where.self %gt_2, %cst_2, %cst_1 : !torch.vtensor<[32],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %div_1 = torch.aten.div.Tensor %where_1, %where_2 : !torch.vtensor<[?,32],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %where_4 = torch.aten.where.self %eq_1, %where_3, %div_1 : !torch.vtensor<[?,32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_2 = torch.aten.eq.Tensor %abs_1, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %eq_3 = torch.aten.eq.Tensor %abs_2, %cst_3 : !torch.vtensor<[?,32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?,32],i1>
  %logical_or_1 = torch.aten.logical_or %eq_2, %eq_3 : !torch.vtensor<[32],i1>, !torch.vtensor<[?,32],i1> -> !torch.vtensor<[?,32],i1>
  %mul_1 = torch.aten.mul.Tensor %where_4, %where_4 : !torch.vtensor<[?,32],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_2, %mul_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[?,32],f32>, !torch.int -> !torch.vtensor<[?,32],f32>
  %sqrt_1 = torch.aten.sqrt %add_1 : !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %mul_2 = torch.aten.mul.Tensor %where_2, %sqrt_1 : !torch.vtensor<[?,32],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  %0 = torch.aten.where.self %logical_or_1, %cst_3, %mul_2 : !torch.vtensor<[?,32],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[?,32],f32> -> !torch.vtensor<[?,32],f32>
  return %0 : !torch.vtensor<[?,32],f32>
}
