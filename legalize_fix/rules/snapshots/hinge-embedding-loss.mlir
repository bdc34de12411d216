func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[4,5],f32> {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int0 = torch.constant.int 0
  %0 = torch.operator "torch.aten.hinge_embedding_loss"(%arg0, %arg1, %float5.000000e-01, %int0) : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[4,5],f32> {
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %ne_1, %arg0, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_2 = torch.aten.ne.Tensor %arg1, %cst_3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %cst_4 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %cst_4, %arg0, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %ge_1 = torch.aten.ge.Tensor %sub_1, %cst_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %ne_3 = torch.aten.ne.Tensor %sub_1, %sub_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_3 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],i1> -> !torch.vtensor<[4,5],i1>
  %where_2 = torch.aten.where.self %logical_or_1, %sub_1, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %where_3 = torch.aten.where.self %ne_2, %where_2, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %0 = torch.aten.add.Tensor %where_1, %where_3, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  return %0 : !torch.vtensor<[4,5],f32>
}
