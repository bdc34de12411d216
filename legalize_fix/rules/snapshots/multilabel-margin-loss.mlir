func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],si64>) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[4,5],f32>) {
  %int0 = torch.constant.int 0
  %0:2 = torch.operator "torch.aten.multilabel_margin_loss_forward"(%arg0, %arg1, %int0) : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],si64>, !torch.int) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[4,5],f32>)
  return %0#0, %0#1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],si64>) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[4,5],f32>) {
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[4,5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,5],i1>
  %list_1 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,5],si64>
  %cst_2 = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %lt_1, %view_1, %cst_2 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[1,5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,5],si64>
  %list_2 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amin_1 = torch.aten.amin %where_1, %list_2, %true_1 : !torch.vtensor<[4,5],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1],si64>
  %lt_2 = torch.aten.lt.Tensor %arange_1, %amin_1 : !torch.vtensor<[5],si64>, !torch.vtensor<[4,1],si64> -> !torch.vtensor<[4,5],i1>
  %cst_3 = torch.vtensor.literal(dense<-1> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_2 = torch.aten.where.self %lt_2, %arg1, %cst_3 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,5],si64>
  %list_3 = torch.prim.ListConstruct %int4_1, %int5_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %where_2, %list_3 : !torch.vtensor<[4,5],si64>, !torch.list<int> -> !torch.vtensor<[4,5,1],si64>
  %list_4 = torch.prim.ListConstruct %int1_1, %int1_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arange_1, %list_4 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,1,5],si64>
  %eq_1 = torch.aten.eq.Tensor %view_2, %view_3 : !torch.vtensor<[4,5,1],si64>, !torch.vtensor<[1,1,5],si64> -> !torch.vtensor<[4,5,5],i1>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %where_3 = torch.aten.where.self %eq_1, %cst_4, %cst_5 : !torch.vtensor<[4,5,5],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,5,5],si32>
  %amax_1 = torch.aten.amax %where_3, %list_2, %true_1 : !torch.vtensor<[4,5,5],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1,5],si32>
  %list_5 = torch.prim.ListConstruct %int4_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %amax_1, %list_5 : !torch.vtensor<[4,1,5],si32>, !torch.list<int> -> !torch.vtensor<[4,5],si32>
  %gt_1 = torch.aten.gt.Tensor %view_4, %cst_5 : !torch.vtensor<[4,5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,5],i1>
  %where_4 = torch.aten.where.self %lt_2, %arg1, %cst_1 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[4,5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,5],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %arg0, %int1_1, %where_4, %false_1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.vtensor<[4,5],si64>, !torch.bool -> !torch.vtensor<[4,5],f32>
  %view_5 = torch.aten.view %gather_1, %list_3 : !torch.vtensor<[4,5],f32>, !torch.list<int> -> !torch.vtensor<[4,5,1],f32>
  %cst_6 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_1 = torch.aten.sub.Tensor %cst_6, %view_5, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5,1],f32>, !torch.int -> !torch.vtensor<[4,5,1],f32>
  %list_6 = torch.prim.ListConstruct %int4_1, %int1_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %arg0, %list_6 : !torch.vtensor<[4,5],f32>, !torch.list<int> -> !torch.vtensor<[4,1,5],f32>
  %add_1 = torch.aten.add.Tensor %sub_1, %view_6, %int1_1 : !torch.vtensor<[4,5,1],f32>, !torch.vtensor<[4,1,5],f32>, !torch.int -> !torch.vtensor<[4,5,5],f32>
  %cst_7 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_2 = torch.aten.gt.Tensor %add_1, %cst_7 : !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5,5],i1>
  %view_7 = torch.aten.view %lt_2, %list_3 : !torch.vtensor<[4,5],i1>, !torch.list<int> -> !torch.vtensor<[4,5,1],i1>
  %logical_and_1 = torch.aten.logical_and %gt_2, %view_7 : !torch.vtensor<[4,5,5],i1>, !torch.vtensor<[4,5,1],i1> -> !torch.vtensor<[4,5,5],i1>
  %view_8 = torch.aten.view %gt_1, %list_6 : !torch.vtensor<[4,5],i1>, !torch.list<int> -> !torch.vtensor<[4,1,5],i1>
  %logical_not_1 = torch.aten.logical_not %view_8 : !torch.vtensor<[4,1,5],i1> -> !torch.vtensor<[4,1,5],i1>
  %logical_and_2 = torch.aten.logical_and %logical_and_1, %logical_not_1 : !torch.vtensor<[4,5,5],i1>, !torch.vtensor<[4,1,5],i1> -> !torch.vtensor<[4,5,5],i1>
  %where_5 = torch.aten.where.self %logical_and_2, %add_1, %cst_7 : !torch.vtensor<[4,5,5],i1>, !torch.vtensor<[4,5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5,5],f32>
  %int2_1 = torch.constant.int 2
  %list_7 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %sum_1 = torch.aten.sum.dim_IntList %where_5, %list_7, %true_1, %none_1 : !torch.vtensor<[4,5,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1,1],f32>
  %list_8 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_9 = torch.aten.view %sum_1, %list_8 : !torch.vtensor<[4,1,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %cst_8 = torch.vtensor.literal(dense<5.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_9, %cst_8 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %where_6 = torch.aten.where.self %gt_1, %cst_6, %cst_7 : !torch.vtensor<[4,5],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,5],f32>
  return %0#0, %where_6 : !torch.vtensor<[4],f32>, !torch.vtensor<[4,5],f32>
}
