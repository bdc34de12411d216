func.func @main(%arg0: !torch.vtensor<[2,2],si64>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,4,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<4> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %1 = torch.operator "onnx.OneHot"(%arg0, %0, %arg1) {torch.onnx.axis = 1 : si64} : (!torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64>, !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,4,2],f32>
  return %1 : !torch.vtensor<[2,4,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2],si64>, %arg1: !torch.vtensor<[2],f32>) -> !torch.vtensor<[2,4,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg0, %cst_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],i1>
  %cst_2 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg0, %cst_2, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg0 : !torch.vtensor<[2,2],i1>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int2_1, %int1_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[2,2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,2],si64>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[1,4,1],si64>
  %eq_1 = torch.aten.eq.Tensor %view_1, %view_2 : !torch.vtensor<[2,1,2],si64>, !torch.vtensor<[1,4,1],si64> -> !torch.vtensor<[2,4,2],i1>
  %slice_1 = torch.aten.slice.Tensor %arg1, %int0_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %list_3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_3 = torch.aten.view %slice_1, %list_3 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %slice_2 = torch.aten.slice.Tensor %arg1, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],f32>
  %view_4 = torch.aten.view %slice_2, %list_3 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %1 = torch.aten.where.self %eq_1, %view_3, %view_4 : !torch.vtensor<[2,4,2],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,4,2],f32>
  return %1 : !torch.vtensor<[2,4,2],f32>
}
