func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],si64>) {
  %int1 = torch.constant.int 1
  %0:2 = torch.operator "torch.aten.cummin"(%arg0, %int1) : (!torch.vtensor<[2,5],f32>, !torch.int) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],si64>)
  return %0#0, %0#1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],si64>) {
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
  %list_1 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[1,5],si64>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,5],si64>, !torch.list<int> -> !torch.vtensor<[2,5],si64>
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_2 = torch.aten.slice.Tensor %broadcast_to_1, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],si64>
  %slice_3 = torch.aten.slice.Tensor %arg0, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_4 = torch.aten.slice.Tensor %broadcast_to_1, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],si64>
  %slice_5 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_6 = torch.aten.slice.Tensor %broadcast_to_1, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %le_1 = torch.aten.le.Tensor %slice_3, %slice_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],i1>
  %ne_1 = torch.aten.ne.Tensor %slice_3, %slice_3 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],i1>
  %logical_or_1 = torch.aten.logical_or %le_1, %ne_1 : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %slice_3, %slice_1 : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %where_2 = torch.aten.where.self %logical_or_1, %slice_4, %slice_2 : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],si64>, !torch.vtensor<[2,4],si64> -> !torch.vtensor<[2,4],si64>
  %list_3 = torch.prim.ListConstruct %slice_5, %where_1 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_3, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %list_4 = torch.prim.ListConstruct %slice_6, %where_2 : (!torch.vtensor<[2,1],si64>, !torch.vtensor<[2,4],si64>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_4, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],si64>
  %int3_1 = torch.constant.int 3
  %slice_7 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %slice_8 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],si64>
  %slice_9 = torch.aten.slice.Tensor %cat_1, %int1_1, %int2_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %slice_10 = torch.aten.slice.Tensor %cat_2, %int1_1, %int2_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],si64>
  %slice_11 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  %slice_12 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],si64>
  %le_2 = torch.aten.le.Tensor %slice_9, %slice_7 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],i1>
  %ne_2 = torch.aten.ne.Tensor %slice_9, %slice_9 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],i1>
  %logical_or_2 = torch.aten.logical_or %le_2, %ne_2 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],i1> -> !torch.vtensor<[2,3],i1>
  %where_3 = torch.aten.where.self %logical_or_2, %slice_9, %slice_7 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %where_4 = torch.aten.where.self %logical_or_2, %slice_10, %slice_8 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64> -> !torch.vtensor<[2,3],si64>
  %list_5 = torch.prim.ListConstruct %slice_11, %where_3 : (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %cat_3 = torch.aten.cat %list_5, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %list_6 = torch.prim.ListConstruct %slice_12, %where_4 : (!torch.vtensor<[2,2],si64>, !torch.vtensor<[2,3],si64>) -> !torch.list<vtensor>
  %cat_4 = torch.aten.cat %list_6, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],si64>
  %slice_13 = torch.aten.slice.Tensor %cat_3, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_14 = torch.aten.slice.Tensor %cat_4, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %slice_15 = torch.aten.slice.Tensor %cat_3, %int1_1, %int4_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_16 = torch.aten.slice.Tensor %cat_4, %int1_1, %int4_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %slice_17 = torch.aten.slice.Tensor %cat_3, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_18 = torch.aten.slice.Tensor %cat_4, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],si64>
  %le_3 = torch.aten.le.Tensor %slice_15, %slice_13 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],i1>
  %ne_3 = torch.aten.ne.Tensor %slice_15, %slice_15 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],i1>
  %logical_or_3 = torch.aten.logical_or %le_3, %ne_3 : !torch.vtensor<[2,1],i1>, !torch.vtensor<[2,1],i1> -> !torch.vtensor<[2,1],i1>
  %where_5 = torch.aten.where.self %logical_or_3, %slice_15, %slice_13 : !torch.vtensor<[2,1],i1>, !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %where_6 = torch.aten.where.self %logical_or_3, %slice_16, %slice_14 : !torch.vtensor<[2,1],i1>, !torch.vtensor<[2,1],si64>, !torch.vtensor<[2,1],si64> -> !torch.vtensor<[2,1],si64>
  %list_7 = torch.prim.ListConstruct %slice_17, %where_5 : (!torch.vtensor<[2,4],f32>, !torch.vtensor<[2,1],f32>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_7, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %list_8 = torch.prim.ListConstruct %slice_18, %where_6 : (!torch.vtensor<[2,4],si64>, !torch.vtensor<[2,1],si64>) -> !torch.list<vtensor>
  %cat_5 = torch.aten.cat %list_8, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],si64>
  return %0#0, %cat_5 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],si64>
}
