func.func @main(%arg0: !torch.vtensor<[7,2],f32>) -> !torch.vtensor<[4,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[4, 5]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.CenterCropPad"(%arg0, %0) : (!torch.vtensor<[7,2],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[4,5],f32>
  return %1 : !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[7,2],f32>) -> !torch.vtensor<[4,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[7,2],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[7,5],f32>
  %int5_1 = torch.constant.int 5
  %1 = torch.aten.slice.Tensor %constant_pad_nd_1, %int0_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[7,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,5],f32>
  return %1 : !torch.vtensor<[4,5],f32>
}
