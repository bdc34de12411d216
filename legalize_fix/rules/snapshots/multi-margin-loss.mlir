func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4],si64>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int1_0 = torch.constant.int 1
  %0 = torch.operator "torch.aten.multi_margin_loss"(%arg0, %arg1, %int2, %int1, %arg2, %int1_0) : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4],si64>, !torch.int, !torch.int, !torch.vtensor<[5],f32>, !torch.int) -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4],si64>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> {
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int4_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %arg0, %int1_1, %view_1, %false_1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.vtensor<[4,1],si64>, !torch.bool -> !torch.vtensor<[4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_1 = torch.aten.sub.Tensor %cst_1, %gather_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,1],f32>, !torch.int -> !torch.vtensor<[4,1],f32>
  %add_1 = torch.aten.add.Tensor %sub_1, %arg0, %int1_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[4,5],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %add_1, %cst_2 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],i1>
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
  %list_2 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,5],si64>
  %eq_1 = torch.aten.eq.Tensor %view_1, %view_2 : !torch.vtensor<[4,1],si64>, !torch.vtensor<[1,5],si64> -> !torch.vtensor<[4,5],i1>
  %logical_not_1 = torch.aten.logical_not %eq_1 : !torch.vtensor<[4,5],i1> -> !torch.vtensor<[4,5],i1>
  %logical_and_1 = torch.aten.logical_and %gt_1, %logical_not_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],i1> -> !torch.vtensor<[4,5],i1>
  %where_1 = torch.aten.where.self %logical_and_1, %add_1, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  %mul_1 = torch.aten.mul.Tensor %where_1, %where_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %list_3 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_3, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %list_4 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %cst_3 = torch.vtensor.literal(dense<5.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %view_3, %cst_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %index_select_1 = torch.aten.index_select %arg2, %int0_1, %arg1 : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],f32>
  %mul_2 = torch.aten.mul.Tensor %div_1, %index_select_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %list_5 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %sum_2 = torch.aten.sum.dim_IntList %mul_2, %list_5, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_6 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_4 = torch.aten.view %sum_2, %list_6 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_4 = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_4, %cst_4 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
