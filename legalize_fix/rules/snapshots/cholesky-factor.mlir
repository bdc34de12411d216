func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[],si32>) {
  %true = torch.constant.bool true
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.linalg_cholesky_ex"(%arg0, %true, %false) : (!torch.vtensor<[3,3],f32>, !torch.bool, !torch.bool) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[],si32>)
  return %0#0, %0#1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,3],f32>) -> (!torch.vtensor<[3,3],f32>, !torch.vtensor<[],si32>) {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %list_2 = torch.prim.ListConstruct %int3_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %list_3 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %list_4 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %list_5 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %loop_1 = "torch.prim.Loop"(%int3_1, %true_1, %permute_1) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[3,3],f32>):
    %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%arg_1) : (!torch.int) -> !torch.vtensor<[],si64>
    %view_2 = torch.aten.view %numtotensor_1, %list_4 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
    %index_select_1 = torch.aten.index_select %arg_2, %int1_1, %view_2 : !torch.vtensor<[3,3],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[3,1],f32>
    %view_3 = torch.aten.view %index_select_1, %list_3 : !torch.vtensor<[3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
    %view_4 = torch.aten.view %view_3, %list_2 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3,1],f32>
    %index_select_2 = torch.aten.index_select %view_4, %int0_1, %view_2 : !torch.vtensor<[3,1],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1,1],f32>
    %view_5 = torch.aten.view %index_select_2, %list_4 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
    %view_6 = torch.aten.view %view_5, %list_5 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
    %sqrt_1 = torch.aten.sqrt %view_6 : !torch.vtensor<[1,1],f32> -> !torch.vtensor<[1,1],f32>
    %eq_1 = torch.aten.eq.Tensor %view_1, %numtotensor_1 : !torch.vtensor<[3,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,1],i1>
    %div_1 = torch.aten.div.Tensor %view_4, %sqrt_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,1],f32> -> !torch.vtensor<[3,1],f32>
    %where_1 = torch.aten.where.self %eq_1, %sqrt_1, %div_1 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[1,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],f32>
    %gt_1 = torch.aten.gt.Tensor %arange_1, %numtotensor_1 : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],i1>
    %permute_2 = torch.aten.permute %where_1, %list_1 : !torch.vtensor<[3,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
    %mul_1 = torch.aten.mul.Tensor %where_1, %permute_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
    %sub_1 = torch.aten.sub.Tensor %arg_2, %mul_1, %int1_1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
    %eq_2 = torch.aten.eq.Tensor %arange_1, %numtotensor_1 : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],i1>
    %where_2 = torch.aten.where.self %eq_2, %where_1, %arg_2 : !torch.vtensor<[3],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
    %where_3 = torch.aten.where.self %gt_1, %sub_1, %where_2 : !torch.vtensor<[3],i1>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
    "torch.prim.Loop.condition"(%true_1, %where_3) : (!torch.bool, !torch.vtensor<[3,3],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[3,3],f32>
  %sub_2 = torch.aten.sub.Tensor %arange_1, %view_1, %int1_1 : !torch.vtensor<[3],si64>, !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,3],si64>
  %le_1 = torch.aten.le.Tensor %sub_2, %cst_1 : !torch.vtensor<[3,3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,3],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_4 = torch.aten.where.self %le_1, %loop_1, %cst_2 : !torch.vtensor<[3,3],i1>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,3],f32>
  %int9_1 = torch.constant.int 9
  %list_6 = torch.prim.ListConstruct %int9_1 : (!torch.int) -> !torch.list<int>
  %view_7 = torch.aten.view %where_4, %list_6 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[9],f32>
  %slice_1 = torch.aten.slice.Tensor %view_7, %int0_1, %int0_1, %int9_1, %int4_1 : !torch.vtensor<[9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %gt_2 = torch.aten.gt.Tensor %slice_1, %cst_2 : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
  %logical_not_1 = torch.aten.logical_not %gt_2 : !torch.vtensor<[3],i1> -> !torch.vtensor<[3],i1>
  %cst_3 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_5 = torch.aten.where.self %logical_not_1, %arange_1, %cst_3 : !torch.vtensor<[3],i1>, !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
  %list_7 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %amin_1 = torch.aten.amin %where_5, %list_7, %true_1 : !torch.vtensor<[3],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],si64>
  %list_8 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_8 = torch.aten.view %amin_1, %list_8 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %eq_3 = torch.aten.eq.Tensor %view_8, %cst_3 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %view_8, %cst_4, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %where_6 = torch.aten.where.self %eq_3, %cst_1, %add_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %where_6, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %0 = torch.aten.permute %where_4, %list_1 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  return %0#0, %to_1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[],si32>
}
