func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[3,4,2],f32>) -> !torch.vtensor<[3,4,5],f32> {
  %int2 = torch.constant.int 2
  %int-4 = torch.constant.int -4
  %none = torch.constant.none
  %int3 = torch.constant.int 3
  %0 = torch.aten.slice_scatter %arg0, %arg1, %int2, %int-4, %none, %int3 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,2],f32>, !torch.int, !torch.int, !torch.none, !torch.int -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[3,4,2],f32>) -> !torch.vtensor<[3,4,5],f32> {
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
  %cst_1 = torch.vtensor.literal(dense<-4> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %cst_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %cst_3 = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %cst_1, %cst_3, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %cst_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %where_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_2 = torch.aten.where.self %ge_1, %where_1, %cst_2 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %le_1 = torch.aten.le.Tensor %where_2, %cst_3 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_3 = torch.aten.where.self %le_1, %where_2, %cst_3 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %where_3, %int1_1 : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[5],si64>
  %cst_4 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %str_1 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %sub_1, %cst_4, %str_1 : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[5],si64>
  %ge_2 = torch.aten.ge.Tensor %div_1, %cst_2 : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5],i1>
  %where_4 = torch.aten.where.self %ge_2, %div_1, %cst_2 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5],si64>
  %cst_5 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %le_2 = torch.aten.le.Tensor %where_4, %cst_5 : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5],i1>
  %where_5 = torch.aten.where.self %le_2, %where_4, %cst_5 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5],si64>
  %mul_1 = torch.aten.mul.Tensor %where_5, %cst_4 : !torch.vtensor<[5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5],si64>
  %eq_1 = torch.aten.eq.Tensor %mul_1, %sub_1 : !torch.vtensor<[5],si64>, !torch.vtensor<[5],si64> -> !torch.vtensor<[5],i1>
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %eq_1, %list_1 : !torch.vtensor<[5],i1>, !torch.list<int> -> !torch.vtensor<[1,1,5],i1>
  %int2_1 = torch.constant.int 2
  %index_select_1 = torch.aten.index_select %arg1, %int2_1, %where_5 : !torch.vtensor<[3,4,2],f32>, !torch.int, !torch.vtensor<[5],si64> -> !torch.vtensor<[3,4,5],f32>
  %0 = torch.aten.where.self %view_1, %index_select_1, %arg0 : !torch.vtensor<[1,1,5],i1>, !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,5],f32> -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
