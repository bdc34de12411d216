func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Tile"(%arg0, %arg1) : (!torch.vtensor<[3],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %view_1 : !torch.vtensor<[],si64> -> !torch.int
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg0, %list_2 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %list_3 = torch.prim.ListConstruct %item_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_2, %list_3 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[?,3],f32>
  %mul_1 = torch.aten.mul.int %item_1, %int3_1 : !torch.int, !torch.int -> !torch.int
  %list_4 = torch.prim.ListConstruct %mul_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.view %broadcast_to_1, %list_4 : !torch.vtensor<[?,3],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
