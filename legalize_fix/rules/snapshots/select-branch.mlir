func.func @main(%arg0: !torch.vtensor<[],i1>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.If"(%arg0) : (!torch.vtensor<[],i1>) -> !torch.vtensor<[3],f32> {
    %1 = torch.operator "onnx.Neg"(%arg1) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
    torch.operator_terminator %1 : !torch.vtensor<[3],f32>
  }, {
    %1 = torch.operator "onnx.Exp"(%arg1) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
    torch.operator_terminator %1 : !torch.vtensor<[3],f32>
  }
  return %0 : !torch.vtensor<[3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[],i1>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %exp_1 = torch.operator "onnx.Exp"(%arg1) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  %neg_1 = torch.operator "onnx.Neg"(%arg1) : (!torch.vtensor<[3],f32>) -> !torch.vtensor<[3],f32>
  %0 = torch.aten.where.self %arg0, %exp_1, %neg_1 : !torch.vtensor<[],i1>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
