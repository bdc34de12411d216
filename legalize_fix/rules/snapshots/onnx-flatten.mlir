func.func @main(%arg0: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,6],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Flatten"(%arg0) : (!torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,6],f32>
  return %0 : !torch.vtensor<[?,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,6],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,2,3],f32>, !torch.int -> !torch.int
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %size_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[?,2,3],f32>, !torch.list<int> -> !torch.vtensor<[?,6],f32>
  return %0 : !torch.vtensor<[?,6],f32>
}
