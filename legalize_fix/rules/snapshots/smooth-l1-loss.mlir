func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[],f32> {
  %int1 = torch.constant.int 1
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.operator "torch.aten.smooth_l1_loss"(%arg0, %arg1, %int1, %float5.000000e-01) : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int, !torch.float) -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[],f32> {
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %abs_1 = torch.aten.abs %sub_1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %abs_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %abs_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_2 = torch.aten.sub.Tensor %abs_1, %cst_2, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_1, %sub_2 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %where_1 = torch.aten.where.self %lt_1, %mul_2, %mul_3 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %div_1 = torch.aten.div.Tensor %where_1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %div_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<20.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_1, %cst_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
