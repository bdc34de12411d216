func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4,6],f32> {
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int0, %none : !torch.vtensor<[4,6],f32>, !torch.int, !torch.none -> !torch.vtensor<[4,6],f32>
  return %0 : !torch.vtensor<[4,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4,6],f32> {
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],f32>
  %abs_1 = torch.aten.abs %amax_1 : !torch.vtensor<[1,6],f32> -> !torch.vtensor<[1,6],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %lt_1, %amax_1, %cst_2 : !torch.vtensor<[1,6],i1>, !torch.vtensor<[1,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %where_1, %int1_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[1,6],f32>, !torch.int -> !torch.vtensor<[4,6],f32>
  %exp_1 = torch.aten.exp %sub_1 : !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %exp_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,6],f32>
  %eq_1 = torch.aten.eq.Tensor %sum_1, %cst_1 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6],i1>
  %log_1 = torch.aten.log %sum_1 : !torch.vtensor<[1,6],f32> -> !torch.vtensor<[1,6],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %eq_1, %cst_3, %log_1 : !torch.vtensor<[1,6],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,6],f32> -> !torch.vtensor<[1,6],f32>
  %0 = torch.aten.sub.Tensor %sub_1, %where_2, %int1_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[1,6],f32>, !torch.int -> !torch.vtensor<[4,6],f32>
  return %0 : !torch.vtensor<[4,6],f32>
}
