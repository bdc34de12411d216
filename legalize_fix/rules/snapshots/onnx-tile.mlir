func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[6,6],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[3, 2]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Tile"(%arg0, %0) : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[6,6],f32>
  return %1 : !torch.vtensor<[6,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[6,6],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3],f32>
  %list_2 = torch.prim.ListConstruct %int3_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2,3],f32>
  %int6_1 = torch.constant.int 6
  %list_3 = torch.prim.ListConstruct %int6_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %broadcast_to_1, %list_3 : !torch.vtensor<[3,2,3],f32>, !torch.list<int> -> !torch.vtensor<[6,3],f32>
  %list_4 = torch.prim.ListConstruct %int6_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_2, %list_4 : !torch.vtensor<[6,3],f32>, !torch.list<int> -> !torch.vtensor<[6,1,3],f32>
  %list_5 = torch.prim.ListConstruct %int6_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_3, %list_5 : !torch.vtensor<[6,1,3],f32>, !torch.list<int> -> !torch.vtensor<[6,2,3],f32>
  %list_6 = torch.prim.ListConstruct %int6_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %broadcast_to_2, %list_6 : !torch.vtensor<[6,2,3],f32>, !torch.list<int> -> !torch.vtensor<[6,6],f32>
  return %1 : !torch.vtensor<[6,6],f32>
}
