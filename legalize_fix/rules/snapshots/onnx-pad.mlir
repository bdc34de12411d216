func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[3,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[1, -1, 0, 2]> : tensor<4xsi64>} : () -> !torch.vtensor<[4],si64>
  %1 = torch.operator "onnx.Pad"(%arg0, %0, %arg1) : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[4],si64>, !torch.vtensor<[],f32>) -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[3,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %list_3 = torch.prim.ListConstruct %broadcast_to_1, %arg0 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %int0_1 = torch.constant.int 0
  %cat_1 = torch.aten.cat %list_3, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,3],f32>
  %int2_1 = torch.constant.int 2
  %list_4 = torch.prim.ListConstruct %int3_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_1, %list_4 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %list_5 = torch.prim.ListConstruct %cat_1, %broadcast_to_2 : (!torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_5, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,5],f32>
  %int5_1 = torch.constant.int 5
  %1 = torch.aten.slice.Tensor %cat_2, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
