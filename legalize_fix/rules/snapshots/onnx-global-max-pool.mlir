func.func @main(%arg0: !torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,1,1],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.GlobalMaxPool"(%arg0) : (!torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,1,1],f32>
  return %0 : !torch.vtensor<[2,2,1,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,1,1],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %0 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[2,2,3,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,1,1],f32>
  return %0 : !torch.vtensor<[2,2,1,1],f32>
}
