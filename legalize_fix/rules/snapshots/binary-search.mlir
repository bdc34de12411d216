func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3,7],f32>) -> !torch.vtensor<[3,7],si64> {
  %false = torch.constant.bool false
  %true = torch.constant.bool true
  %none = torch.constant.none
  %none_0 = torch.constant.none
  %0 = torch.operator "torch.aten.searchsorted.Tensor"(%arg0, %arg1, %false, %true, %none, %none_0) : (!torch.vtensor<[3],f32>, !torch.vtensor<[3,7],f32>, !torch.bool, !torch.bool, !torch.none, !torch.none) -> !torch.vtensor<[3,7],si64>
  return %0 : !torch.vtensor<[3,7],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3,7],f32>) -> !torch.vtensor<[3,7],si64> {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<3x7xsi32>) : !torch.vtensor<[3,7],si32>
  %cst_2 = torch.vtensor.literal(dense<3> : tensor<3x7xsi32>) : !torch.vtensor<[3,7],si32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_1, %cst_2, %int1_1 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32>, !torch.int -> !torch.vtensor<[3,7],si32>
  %cst_3 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %add_1, %cst_3 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,7],si32>
  %cst_4 = torch.vtensor.literal(dense<2> : tensor<si32>) : !torch.vtensor<[],si32>
  %le_1 = torch.aten.le.Tensor %bitwise_right_shift_1, %cst_4 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,7],i1>
  %where_1 = torch.aten.where.self %le_1, %bitwise_right_shift_1, %cst_4 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,7],si32>
  %int21_1 = torch.constant.int 21
  %list_1 = torch.prim.ListConstruct %int21_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[3,7],si32>, !torch.list<int> -> !torch.vtensor<[21],si32>
  %int4_1 = torch.constant.int 4
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[21],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[21],si64>
  %int0_1 = torch.constant.int 0
  %index_select_1 = torch.aten.index_select %arg0, %int0_1, %to_1 : !torch.vtensor<[3],f32>, !torch.int, !torch.vtensor<[21],si64> -> !torch.vtensor<[21],f32>
  %int3_1 = torch.constant.int 3
  %int7_1 = torch.constant.int 7
  %list_2 = torch.prim.ListConstruct %int3_1, %int7_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[21],f32>, !torch.list<int> -> !torch.vtensor<[3,7],f32>
  %gt_1 = torch.aten.gt.Tensor %view_2, %arg1 : !torch.vtensor<[3,7],f32>, !torch.vtensor<[3,7],f32> -> !torch.vtensor<[3,7],i1>
  %add_2 = torch.aten.add.Tensor %bitwise_right_shift_1, %cst_3, %int1_1 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[3,7],si32>
  %le_2 = torch.aten.le.Tensor %add_2, %cst_2 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],i1>
  %where_2 = torch.aten.where.self %le_2, %add_2, %cst_2 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],si32>
  %where_3 = torch.aten.where.self %gt_1, %cst_1, %where_2 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],si32>
  %where_4 = torch.aten.where.self %gt_1, %bitwise_right_shift_1, %cst_2 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],si32>
  %add_3 = torch.aten.add.Tensor %where_3, %where_4, %int1_1 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32>, !torch.int -> !torch.vtensor<[3,7],si32>
  %bitwise_right_shift_2 = torch.aten.bitwise_right_shift.Tensor %add_3, %cst_3 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,7],si32>
  %le_3 = torch.aten.le.Tensor %bitwise_right_shift_2, %cst_4 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,7],i1>
  %where_5 = torch.aten.where.self %le_3, %bitwise_right_shift_2, %cst_4 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[3,7],si32>
  %view_3 = torch.aten.view %where_5, %list_1 : !torch.vtensor<[3,7],si32>, !torch.list<int> -> !torch.vtensor<[21],si32>
  %to_2 = torch.aten.to.dtype %view_3, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[21],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[21],si64>
  %index_select_2 = torch.aten.index_select %arg0, %int0_1, %to_2 : !torch.vtensor<[3],f32>, !torch.int, !torch.vtensor<[21],si64> -> !torch.vtensor<[21],f32>
  %view_4 = torch.aten.view %index_select_2, %list_2 : !torch.vtensor<[21],f32>, !torch.list<int> -> !torch.vtensor<[3,7],f32>
  %gt_2 = torch.aten.gt.Tensor %view_4, %arg1 : !torch.vtensor<[3,7],f32>, !torch.vtensor<[3,7],f32> -> !torch.vtensor<[3,7],i1>
  %add_4 = torch.aten.add.Tensor %bitwise_right_shift_2, %cst_3, %int1_1 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[3,7],si32>
  %le_4 = torch.aten.le.Tensor %add_4, %where_4 : !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],i1>
  %where_6 = torch.aten.where.self %le_4, %add_4, %where_4 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],si32>
  %where_7 = torch.aten.where.self %gt_2, %where_3, %where_6 : !torch.vtensor<[3,7],i1>, !torch.vtensor<[3,7],si32>, !torch.vtensor<[3,7],si32> -> !torch.vtensor<[3,7],si32>
  %0 = torch.aten.to.dtype %where_7, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,7],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,7],si64>
  return %0 : !torch.vtensor<[3,7],si64>
}
