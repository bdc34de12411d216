func.func @main(%arg0: !torch.vtensor<[6,5],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[9, 1]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[0, 99]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %2 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[0, -1]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %3 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[-2, 3]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %4 = torch.operator "onnx.Slice"(%arg0, %0, %1, %2, %3) : (!torch.vtensor<[6,5],f32>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3,2],f32>
  return %4 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[6,5],f32>) -> !torch.vtensor<[3,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %int6_1 = torch.constant.int 6
  %int2_1 = torch.constant.int 2
  %slice_1 = torch.aten.slice.Tensor %arg0, %int0_1, %int1_1, %int6_1, %int2_1 : !torch.vtensor<[6,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,5],f32>
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %slice_1, %list_1 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[3,5],f32>
  %int5_1 = torch.constant.int 5
  %int3_1 = torch.constant.int 3
  %4 = torch.aten.slice.Tensor %flip_1, %int1_1, %int1_1, %int5_1, %int3_1 : !torch.vtensor<[3,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  return %4 : !torch.vtensor<[3,2],f32>
}
