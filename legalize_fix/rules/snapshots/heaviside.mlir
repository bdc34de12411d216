func.func @main(%arg0: !torch.vtensor<[16],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %0 = torch.aten.heaviside %arg0, %arg1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %gt_1 = torch.aten.gt.Tensor %arg0, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %gt_1, %cst_2, %cst_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],f32>
  %0 = torch.aten.where.self %eq_1, %arg1, %where_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
