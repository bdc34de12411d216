func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[3,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[3, 4]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.Expand"(%arg0, %0) : (!torch.vtensor<[?,4],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[3,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  %sub_1 = torch.aten.sub.int %size_1, %int1_1 : !torch.int, !torch.int -> !torch.int
  %min_1 = "torch.prim.min.int"(%sub_1, %int1_1) : (!torch.int, !torch.int) -> !torch.int
  %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%min_1) : (!torch.int) -> !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %arange_1, %numtotensor_1 : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
  %1 = torch.aten.index_select %arg0, %int0_1, %mul_1 : !torch.vtensor<[?,4],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
