func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[6],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.aten.logsumexp %arg0, %0, %false : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[6],f32>
  return %1 : !torch.vtensor<[6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[6],f32> {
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
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %log_1 = torch.aten.log %view_1 : !torch.vtensor<[6],f32> -> !torch.vtensor<[6],f32>
  %view_2 = torch.aten.view %where_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %1 = torch.aten.add.Tensor %log_1, %view_2, %int1_1 : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[6],f32>
  return %1 : !torch.vtensor<[6],f32>
}
