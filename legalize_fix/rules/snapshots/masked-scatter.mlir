func.func @main(%arg0: !torch.vtensor<[4],f32>, %arg1: !torch.vtensor<[3,4],i1>, %arg2: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %0 = torch.aten.masked_scatter %arg0, %arg1, %arg2 : !torch.vtensor<[4],f32>, !torch.vtensor<[3,4],i1>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>, %arg1: !torch.vtensor<[3,4],i1>, %arg2: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int3_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %int8_1 = torch.constant.int 8
  %list_3 = torch.prim.ListConstruct %int8_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg2, %list_3 : !torch.vtensor<[2,4],f32>, !torch.list<int> -> !torch.vtensor<[8],f32>
  %int12_1 = torch.constant.int 12
  %list_4 = torch.prim.ListConstruct %int12_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg1, %list_4 : !torch.vtensor<[3,4],i1>, !torch.list<int> -> !torch.vtensor<[12],i1>
  %cst_1 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %view_3, %cst_1, %cst_2 : !torch.vtensor<[12],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],si64>
  %int0_1 = torch.constant.int 0
  %int11_1 = torch.constant.int 11
  %slice_1 = torch.aten.slice.Tensor %where_1, %int0_1, %int0_1, %int11_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[11],si64>
  %slice_2 = torch.aten.slice.Tensor %where_1, %int0_1, %int1_1, %int12_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[11],si64>
  %slice_3 = torch.aten.slice.Tensor %where_1, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %add_1 = torch.aten.add.Tensor %slice_1, %slice_2, %int1_1 : !torch.vtensor<[11],si64>, !torch.vtensor<[11],si64>, !torch.int -> !torch.vtensor<[11],si64>
  %list_5 = torch.prim.ListConstruct %slice_3, %add_1 : (!torch.vtensor<[1],si64>, !torch.vtensor<[11],si64>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_5, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[12],si64>
  %int10_1 = torch.constant.int 10
  %slice_4 = torch.aten.slice.Tensor %cat_1, %int0_1, %int0_1, %int10_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %int2_1 = torch.constant.int 2
  %slice_5 = torch.aten.slice.Tensor %cat_1, %int0_1, %int2_1, %int12_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[10],si64>
  %slice_6 = torch.aten.slice.Tensor %cat_1, %int0_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2],si64>
  %add_2 = torch.aten.add.Tensor %slice_4, %slice_5, %int1_1 : !torch.vtensor<[10],si64>, !torch.vtensor<[10],si64>, !torch.int -> !torch.vtensor<[10],si64>
  %list_6 = torch.prim.ListConstruct %slice_6, %add_2 : (!torch.vtensor<[2],si64>, !torch.vtensor<[10],si64>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_6, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[12],si64>
  %slice_7 = torch.aten.slice.Tensor %cat_2, %int0_1, %int0_1, %int8_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],si64>
  %slice_8 = torch.aten.slice.Tensor %cat_2, %int0_1, %int4_1, %int12_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],si64>
  %slice_9 = torch.aten.slice.Tensor %cat_2, %int0_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
  %add_3 = torch.aten.add.Tensor %slice_7, %slice_8, %int1_1 : !torch.vtensor<[8],si64>, !torch.vtensor<[8],si64>, !torch.int -> !torch.vtensor<[8],si64>
  %list_7 = torch.prim.ListConstruct %slice_9, %add_3 : (!torch.vtensor<[4],si64>, !torch.vtensor<[8],si64>) -> !torch.list<vtensor>
  %cat_3 = torch.aten.cat %list_7, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[12],si64>
  %slice_10 = torch.aten.slice.Tensor %cat_3, %int0_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
  %slice_11 = torch.aten.slice.Tensor %cat_3, %int0_1, %int8_1, %int12_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4],si64>
  %slice_12 = torch.aten.slice.Tensor %cat_3, %int0_1, %int0_1, %int8_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],si64>
  %add_4 = torch.aten.add.Tensor %slice_10, %slice_11, %int1_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64>, !torch.int -> !torch.vtensor<[4],si64>
  %list_8 = torch.prim.ListConstruct %slice_12, %add_4 : (!torch.vtensor<[8],si64>, !torch.vtensor<[4],si64>) -> !torch.list<vtensor>
  %cat_4 = torch.aten.cat %list_8, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[12],si64>
  %sub_1 = torch.aten.sub.Tensor %cat_4, %cst_1, %int1_1 : !torch.vtensor<[12],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[12],si64>
  %ge_1 = torch.aten.ge.Tensor %sub_1, %cst_2 : !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],i1>
  %where_2 = torch.aten.where.self %ge_1, %sub_1, %cst_2 : !torch.vtensor<[12],i1>, !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],si64>
  %cst_3 = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
  %le_1 = torch.aten.le.Tensor %where_2, %cst_3 : !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],i1>
  %where_3 = torch.aten.where.self %le_1, %where_2, %cst_3 : !torch.vtensor<[12],i1>, !torch.vtensor<[12],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[12],si64>
  %index_select_1 = torch.aten.index_select %view_2, %int0_1, %where_3 : !torch.vtensor<[8],f32>, !torch.int, !torch.vtensor<[12],si64> -> !torch.vtensor<[12],f32>
  %view_4 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %0 = torch.aten.where.self %arg1, %view_4, %broadcast_to_1 : !torch.vtensor<[3,4],i1>, !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
