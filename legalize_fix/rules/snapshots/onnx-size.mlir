func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Size"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  %int4_1 = torch.constant.int 4
  %mul_1 = torch.aten.mul.int %size_1, %int4_1 : !torch.int, !torch.int -> !torch.int
  %0 = "torch.prim.NumToTensor.Scalar"(%mul_1) : (!torch.int) -> !torch.vtensor<[],si64>
  return %0 : !torch.vtensor<[],si64>
}
