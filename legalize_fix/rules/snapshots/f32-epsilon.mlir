func.func @main(%arg0: !torch.vtensor<[1,4,96],bf16>, %arg1: !torch.vtensor<[96],bf16>, %arg2: !torch.vtensor<[96],bf16>) -> !torch.vtensor<[1,4,96],bf16> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.LayerNormalization"(%arg0, %arg1, %arg2) {torch.onnx.epsilon = 7.629390e-06 : bf16} : (!torch.vtensor<[1,4,96],bf16>, !torch.vtensor<[96],bf16>, !torch.vtensor<[96],bf16>) -> !torch.vtensor<[1,4,96],bf16>
  return %0 : !torch.vtensor<[1,4,96],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,96],bf16>, %arg1: !torch.vtensor<[96],bf16>, %arg2: !torch.vtensor<[96],bf16>) -> !torch.vtensor<[1,4,96],bf16> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.LayerNormalization"(%arg0, %arg1, %arg2) {torch.onnx.epsilon = 7.6293945e-06 : f32} : (!torch.vtensor<[1,4,96],bf16>, !torch.vtensor<[96],bf16>, !torch.vtensor<[96],bf16>) -> !torch.vtensor<[1,4,96],bf16>
  return %0 : !torch.vtensor<[1,4,96],bf16>
}
