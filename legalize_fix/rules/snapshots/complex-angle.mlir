func.func @main(%arg0: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[16],bf16> {
  %0 = torch.operator "torch.aten.angle"(%arg0) : (!torch.vtensor<[16],bf16>) -> !torch.vtensor<[16],bf16>
  return %0 : !torch.vtensor<[16],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[16],bf16> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %to_1, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %ne_1 = torch.aten.ne.Tensor %to_1, %to_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  %where_1 = torch.aten.where.self %ne_1, %to_1, %cst_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],f32>
  %cst_2 = torch.vtensor.literal(dense<3.1415927> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %lt_1, %cst_2, %where_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %int15_1 = torch.constant.int 15
  %0 = torch.aten.to.dtype %where_2, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],bf16>
  return %0 : !torch.vtensor<[16],bf16>
}
