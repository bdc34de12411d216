func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[2,1],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Compress"(%arg0, %arg1) {torch.onnx.axis = -1 : si64} : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2],i1>) -> !torch.vtensor<[2,1],f32>
  return %0 : !torch.vtensor<[2,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2],i1>) -> !torch.vtensor<[2,1],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %arg1, %cst_1, %cst_2 : !torch.vtensor<[2],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %where_1, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %where_1, %int0_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %add_1 = torch.aten.add.Tensor %slice_1, %slice_2, %int1_1 : !torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>, !torch.int -> !torch.vtensor<[1],si64>
  %list_1 = torch.prim.ListConstruct %slice_1, %add_1 : (!torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2],si64>
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %cst_4 = torch.vtensor.literal(dense<2> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %add_2 = torch.aten.add.Tensor %cst_3, %cst_4, %int1_1 : !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32>, !torch.int -> !torch.vtensor<[2],si32>
  %cst_5 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %add_2, %cst_5 : !torch.vtensor<[2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2],si32>
  %le_1 = torch.aten.le.Tensor %bitwise_right_shift_1, %cst_5 : !torch.vtensor<[2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2],i1>
  %where_2 = torch.aten.where.self %le_1, %bitwise_right_shift_1, %cst_5 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2],si32>
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %where_2, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %index_select_1 = torch.aten.index_select %cat_1, %int0_1, %to_1 : !torch.vtensor<[2],si64>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %gt_1 = torch.aten.gt.Tensor %index_select_1, %arange_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],i1>
  %add_3 = torch.aten.add.Tensor %bitwise_right_shift_1, %cst_5, %int1_1 : !torch.vtensor<[2],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[2],si32>
  %le_2 = torch.aten.le.Tensor %add_3, %cst_4 : !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],i1>
  %where_3 = torch.aten.where.self %le_2, %add_3, %cst_4 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],si32>
  %where_4 = torch.aten.where.self %gt_1, %cst_3, %where_3 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],si32>
  %where_5 = torch.aten.where.self %gt_1, %bitwise_right_shift_1, %cst_4 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],si32>
  %add_4 = torch.aten.add.Tensor %where_4, %where_5, %int1_1 : !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32>, !torch.int -> !torch.vtensor<[2],si32>
  %bitwise_right_shift_2 = torch.aten.bitwise_right_shift.Tensor %add_4, %cst_5 : !torch.vtensor<[2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2],si32>
  %le_3 = torch.aten.le.Tensor %bitwise_right_shift_2, %cst_5 : !torch.vtensor<[2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2],i1>
  %where_6 = torch.aten.where.self %le_3, %bitwise_right_shift_2, %cst_5 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2],si32>
  %to_2 = torch.aten.to.dtype %where_6, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %index_select_2 = torch.aten.index_select %cat_1, %int0_1, %to_2 : !torch.vtensor<[2],si64>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %gt_2 = torch.aten.gt.Tensor %index_select_2, %arange_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],i1>
  %add_5 = torch.aten.add.Tensor %bitwise_right_shift_2, %cst_5, %int1_1 : !torch.vtensor<[2],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[2],si32>
  %le_4 = torch.aten.le.Tensor %add_5, %where_5 : !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],i1>
  %where_7 = torch.aten.where.self %le_4, %add_5, %where_5 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],si32>
  %where_8 = torch.aten.where.self %gt_2, %where_4, %where_7 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2],si32>
  %to_3 = torch.aten.to.dtype %where_8, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %le_5 = torch.aten.le.Tensor %to_3, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %where_9 = torch.aten.where.self %le_5, %to_3, %cst_1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %index_select_3 = torch.aten.index_select %arg0, %int1_1, %where_9 : !torch.vtensor<[2,3],f32>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,2],f32>
  %0 = torch.aten.slice.Tensor %index_select_3, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  return %0 : !torch.vtensor<[2,1],f32>
}
