func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Pad"(%arg0, %arg1) {torch.onnx.mode = "edge"} : (!torch.vtensor<[3],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg1, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %arg1, %int0_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %cst_1 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %cst_1, %view_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %add_2 = torch.aten.add.Tensor %add_1, %view_2, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %add_2 : !torch.vtensor<[],si64> -> !torch.int
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_1 = torch.aten.sub.Tensor %cst_2, %view_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %sub_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_1 = torch.aten.where.self %ge_1, %sub_1, %cst_2 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %sub_2 = torch.aten.sub.Tensor %cst_1, %where_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %sub_3 = torch.aten.sub.Tensor %cst_2, %view_2, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %ge_2 = torch.aten.ge.Tensor %sub_3, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_2 = torch.aten.where.self %ge_2, %sub_3, %cst_2 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %sub_4 = torch.aten.sub.Tensor %sub_2, %where_2, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %item_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si64>
  %ge_3 = torch.aten.ge.Tensor %view_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_3 = torch.aten.where.self %ge_3, %view_1, %cst_2 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %sub_5 = torch.aten.sub.Tensor %arange_1, %where_3, %int1_1 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[?],si64>
  %cst_3 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_6 = torch.aten.sub.Tensor %sub_4, %cst_3, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %ge_4 = torch.aten.ge.Tensor %sub_5, %cst_2 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
  %where_4 = torch.aten.where.self %ge_4, %sub_5, %cst_2 : !torch.vtensor<[?],i1>, !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
  %le_1 = torch.aten.le.Tensor %where_4, %sub_6 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
  %where_5 = torch.aten.where.self %le_1, %where_4, %sub_6 : !torch.vtensor<[?],i1>, !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
  %ge_5 = torch.aten.ge.Tensor %where_5, %cst_2 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
  %where_6 = torch.aten.where.self %ge_5, %where_5, %cst_2 : !torch.vtensor<[?],i1>, !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
  %add_3 = torch.aten.add.Tensor %where_1, %where_6, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[?],si64>, !torch.int -> !torch.vtensor<[?],si64>
  %0 = torch.aten.index_select %arg0, %int0_1, %add_3 : !torch.vtensor<[3],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
