func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,1],f32>, %arg2: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,6],f32> {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,2],f32>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.cat %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6],f32>
  return %1 : !torch.vtensor<[2,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,1],f32>, %arg2: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,6],f32> {
  %int0_1 = torch.constant.int 0
  %int6_1 = torch.constant.int 6
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int6_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %cst_1, %int1_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
  %ge_1 = torch.aten.ge.Tensor %sub_1, %cst_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %where_1 = torch.aten.where.self %ge_1, %sub_1, %cst_1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %cst_2 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %le_1 = torch.aten.le.Tensor %where_1, %cst_2 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %where_2 = torch.aten.where.self %le_1, %where_1, %cst_2 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %index_select_1 = torch.aten.index_select %arg0, %int1_1, %where_2 : !torch.vtensor<[2,3],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[2,6],f32>
  %cst_3 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_2 = torch.aten.sub.Tensor %arange_1, %cst_3, %int1_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
  %ge_2 = torch.aten.ge.Tensor %sub_2, %cst_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %where_3 = torch.aten.where.self %ge_2, %sub_2, %cst_1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %le_2 = torch.aten.le.Tensor %where_3, %cst_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %where_4 = torch.aten.where.self %le_2, %where_3, %cst_1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %index_select_2 = torch.aten.index_select %arg1, %int1_1, %where_4 : !torch.vtensor<[2,1],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[2,6],f32>
  %cst_4 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_3 = torch.aten.sub.Tensor %arange_1, %cst_4, %int1_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
  %ge_3 = torch.aten.ge.Tensor %sub_3, %cst_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %where_5 = torch.aten.where.self %ge_3, %sub_3, %cst_1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %cst_5 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %le_3 = torch.aten.le.Tensor %where_5, %cst_5 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %where_6 = torch.aten.where.self %le_3, %where_5, %cst_5 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %index_select_3 = torch.aten.index_select %arg2, %int1_1, %where_6 : !torch.vtensor<[2,2],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[2,6],f32>
  %list_1 = torch.prim.ListConstruct %int1_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[1,6],si64>
  %lt_1 = torch.aten.lt.Tensor %view_1, %cst_3 : !torch.vtensor<[1,6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,6],i1>
  %where_7 = torch.aten.where.self %lt_1, %index_select_1, %index_select_2 : !torch.vtensor<[1,6],i1>, !torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
  %lt_2 = torch.aten.lt.Tensor %view_1, %cst_4 : !torch.vtensor<[1,6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,6],i1>
  %1 = torch.aten.where.self %lt_2, %where_7, %index_select_3 : !torch.vtensor<[1,6],i1>, !torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32> -> !torch.vtensor<[2,6],f32>
  return %1 : !torch.vtensor<[2,6],f32>
}
