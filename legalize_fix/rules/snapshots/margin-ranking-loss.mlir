func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>, %arg2: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[],f32> {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.margin_ranking_loss"(%arg0, %arg1, %arg2, %float5.000000e-01, %int1) : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.float, !torch.int) -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>, %arg2: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[],f32> {
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %mul_1 = torch.aten.mul.Tensor %arg2, %sub_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_2 = torch.aten.sub.Tensor %cst_1, %mul_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %sub_2, %cst_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %ne_1 = torch.aten.ne.Tensor %sub_2, %sub_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],i1> -> !torch.vtensor<[4,5],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %sub_2, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %where_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<20.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_1, %cst_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
