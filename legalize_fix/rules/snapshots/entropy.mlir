func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %0 = torch.operator "torch.aten.special_entr"(%arg0) : (!torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %arg0, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %eq_1 = torch.aten.eq.Tensor %arg0, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %cst_2 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_2 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %log_1 = torch.aten.log %arg0 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %log_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %where_1 = torch.aten.where.self %eq_1, %cst_1, %mul_2 : !torch.vtensor<[32],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_3 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.where.self %lt_1, %cst_3, %where_1 : !torch.vtensor<[32],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
