func.func @main(%arg0: !torch.vtensor<[2,512],bf16>, %arg1: !torch.vtensor<[512],bf16>, %arg2: !torch.vtensor<[512],bf16>) -> !torch.vtensor<[2,512],bf16> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.LayerNormalization"(%arg0, %arg1, %arg2) {torch.onnx.epsilon = 7.629390e-06 : bf16, torch.onnx.stash_type = 16 : si64} : (!torch.vtensor<[2,512],bf16>, !torch.vtensor<[512],bf16>, !torch.vtensor<[512],bf16>) -> !torch.vtensor<[2,512],bf16>
  return %0 : !torch.vtensor<[2,512],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,512],bf16>, %arg1: !torch.vtensor<[512],bf16>, %arg2: !torch.vtensor<[512],bf16>) -> !torch.vtensor<[2,512],bf16> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,512],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,512],f32>
  %to_2 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[512],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512],f32>
  %to_3 = torch.aten.to.dtype %arg2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[512],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512],f32>
  %layernormalization_1 = torch.operator "onnx.LayerNormalization"(%to_1, %to_2, %to_3) {torch.onnx.epsilon = 7.629390e-06 : bf16, torch.onnx.stash_type = 1 : si64} : (!torch.vtensor<[2,512],f32>, !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>) -> !torch.vtensor<[2,512],f32>
  %int15_1 = torch.constant.int 15
  %0 = torch.aten.to.dtype %layernormalization_1, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,512],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,512],bf16>
  return %0 : !torch.vtensor<[2,512],bf16>
}
