func.func @main(%arg0: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,1,2,3],f32> attributes {torch.onnx_meta.opset_version = 11 : si64} {
  %0 = torch.operator "onnx.Softmax"(%arg0) : (!torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,2,3],f32>
  %1 = torch.operator "onnx.Unsqueeze"(%0) {torch.onnx.axes = [1 : si64]} : (!torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,1,2,3],f32>
  return %1 : !torch.vtensor<[?,1,2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,2,3],f32>) -> !torch.vtensor<[?,1,2,3],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,2,3],f32>, !torch.int -> !torch.int
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %size_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[?,2,3],f32>, !torch.list<int> -> !torch.vtensor<[?,6],f32>
  %softmax_1 = torch.operator "onnx.Softmax"(%view_1) {torch.onnx.axis = 1 : si64} : (!torch.vtensor<[?,6],f32>) -> !torch.vtensor<[?,6],f32>
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %size_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %softmax_1, %list_2 : !torch.vtensor<[?,6],f32>, !torch.list<int> -> !torch.vtensor<[?,2,3],f32>
  %cst_1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<1> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64>
  %1 = torch.operator "onnx.Unsqueeze"(%0, %cst_1) : (!torch.vtensor<[?,2,3],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?,1,2,3],f32>
  return %1 : !torch.vtensor<[?,1,2,3],f32>
}
