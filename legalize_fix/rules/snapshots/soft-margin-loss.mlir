func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.soft_margin_loss"(%arg0, %arg1, %int1) : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int) -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>) -> !torch.vtensor<[],f32> {
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %arg0 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %mul_2, %cst_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %where_1 = torch.aten.where.self %gt_1, %mul_2, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %abs_1 = torch.aten.abs %mul_2 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %mul_3 = torch.aten.mul.Tensor %abs_1, %cst_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %exp_1 = torch.aten.exp %mul_3 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_3, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %eq_1 = torch.aten.eq.Tensor %add_1, %cst_3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %abs_2 = torch.aten.abs %exp_1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_2, %cst_3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %sub_1 = torch.aten.sub.Tensor %add_1, %cst_3, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %div_1 = torch.aten.div.Tensor %exp_1, %sub_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %where_2 = torch.aten.where.self %lt_1, %div_1, %cst_3 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %mul_4 = torch.aten.mul.Tensor %log_1, %where_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %where_3 = torch.aten.where.self %eq_1, %exp_1, %mul_4 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %add_2 = torch.aten.add.Tensor %where_1, %where_3, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %add_2, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_4 = torch.vtensor.literal(dense<20.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_1, %cst_4 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
