func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %float5.000000e-02 = torch.constant.float 5.000000e-02
  %0 = torch.operator "torch.aten.special_logit"(%arg0, %float5.000000e-02) : (!torch.vtensor<[32],f32>, !torch.float) -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.05> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %arg0, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %cst_2 = torch.vtensor.literal(dense<0.95> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %arg0, %cst_2 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %where_1 = torch.aten.where.self %gt_1, %cst_2, %arg0 : !torch.vtensor<[32],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %where_2 = torch.aten.where.self %lt_1, %cst_1, %where_1 : !torch.vtensor<[32],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %cst_3, %where_2, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %div_1 = torch.aten.div.Tensor %where_2, %sub_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %0 = torch.aten.log %div_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
