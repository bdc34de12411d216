func.func @main(%arg0: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.SplitToSequence"(%arg0) : (!torch.vtensor<[?,2],f32>) -> !torch.list<vtensor<[1,2],f32>>
  %1 = torch.operator "onnx.SequenceLength"(%0) : (!torch.list<vtensor<[1,2],f32>>) -> !torch.vtensor<[],si64>
  return %1 : !torch.vtensor<[],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,2],f32>) -> !torch.vtensor<[],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,2],f32>, !torch.int -> !torch.int
  %1 = "torch.prim.NumToTensor.Scalar"(%size_1) : (!torch.int) -> !torch.vtensor<[],si64>
  return %1 : !torch.vtensor<[],si64>
}
