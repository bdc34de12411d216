func.func @main(%arg0: !torch.vtensor<[2,3,4,2],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.GatherND"(%arg0, %arg1) {torch.onnx.batch_dims = 1 : si64} : (!torch.vtensor<[2,3,4,2],f32>, !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2],f32>
  return %0 : !torch.vtensor<[2,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4,2],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %slice_1 = torch.aten.slice.Tensor %arg1, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %list_1 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[2,1],si64>, !torch.list<int> -> !torch.vtensor<[2],si64>
  %slice_2 = torch.aten.slice.Tensor %arg1, %int1_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],si64>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[2,1],si64>, !torch.list<int> -> !torch.vtensor<[2],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arange_1, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %cst_2 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %arange_1, %cst_2, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arange_1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %cst_3 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %where_1, %cst_3 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %lt_2 = torch.aten.lt.Tensor %view_1, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %add_2 = torch.aten.add.Tensor %view_1, %cst_3, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_2 = torch.aten.where.self %lt_2, %add_2, %view_1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %add_3 = torch.aten.add.Tensor %mul_1, %where_2, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %cst_4 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %add_3, %cst_4 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %lt_3 = torch.aten.lt.Tensor %view_2, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %add_4 = torch.aten.add.Tensor %view_2, %cst_4, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_3 = torch.aten.where.self %lt_3, %add_4, %view_2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %add_5 = torch.aten.add.Tensor %mul_2, %where_3, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %int24_1 = torch.constant.int 24
  %list_2 = torch.prim.ListConstruct %int24_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg0, %list_2 : !torch.vtensor<[2,3,4,2],f32>, !torch.list<int> -> !torch.vtensor<[24,2],f32>
  %0 = torch.aten.index_select %view_3, %int0_1, %add_5 : !torch.vtensor<[24,2],f32>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,2],f32>
  return %0 : !torch.vtensor<[2,2],f32>
}
