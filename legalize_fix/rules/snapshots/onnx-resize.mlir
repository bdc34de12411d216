func.func @main(%arg0: !torch.vtensor<[1,2,4,5],f32>) -> !torch.vtensor<[1,2,8,7],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %none = torch.constant.none
  %none_0 = torch.constant.none
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[1, 2, 8, 7]> : tensor<4xsi64>} : () -> !torch.vtensor<[4],si64>
  %1 = torch.operator "onnx.Resize"(%arg0, %none, %none_0, %0) {torch.onnx.nearest_mode = "round_prefer_ceil"} : (!torch.vtensor<[1,2,4,5],f32>, !torch.none, !torch.none, !torch.vtensor<[4],si64>) -> !torch.vtensor<[1,2,8,7],f32>
  return %1 : !torch.vtensor<[1,2,8,7],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,4,5],f32>) -> !torch.vtensor<[1,2,8,7],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int4_1 = torch.constant.int 4
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1, %int1_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,2,4,5],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4,1,5],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1, %int2_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,2,4,1,5],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4,2,5],f32>
  %int8_1 = torch.constant.int 8
  %list_3 = torch.prim.ListConstruct %int1_1, %int2_1, %int8_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %broadcast_to_1, %list_3 : !torch.vtensor<[1,2,4,2,5],f32>, !torch.list<int> -> !torch.vtensor<[1,2,8,5],f32>
  %cst_1 = torch.vtensor.literal(dense<[0, 1, 1, 2, 3, 3, 4]> : tensor<7xsi64>) : !torch.vtensor<[7],si64>
  %int3_1 = torch.constant.int 3
  %1 = torch.aten.index_select %view_2, %int3_1, %cst_1 : !torch.vtensor<[1,2,8,5],f32>, !torch.int, !torch.vtensor<[7],si64> -> !torch.vtensor<[1,2,8,7],f32>
  return %1 : !torch.vtensor<[1,2,8,7],f32>
}
