// legalize-fix samples/flux_layer_norm.mlir -o fixed.mlir
// A FLUX block's modulated layer norm. Converting the ONNX model to bf16 converted its epsilon too.
module {
  func.func @modulate(%x: !torch.vtensor<[1,4096,3072],bf16>, %gamma: !torch.vtensor<[3072],bf16>, %beta: !torch.vtensor<[3072],bf16>,
                      %scale: !torch.vtensor<[1,1,3072],bf16>) -> !torch.vtensor<[1,4096,3072],bf16>
      attributes {torch.onnx_meta.ir_version = 8 : si64, torch.onnx_meta.opset_version = 17 : si64} {
    %0 = torch.operator "onnx.LayerNormalization"(%x, %gamma, %beta) {torch.onnx.axis = -1 : si64, torch.onnx.epsilon = 9.98377E-7 : bf16} : (!torch.vtensor<[1,4096,3072],bf16>, !torch.vtensor<[3072],bf16>, !torch.vtensor<[3072],bf16>) -> !torch.vtensor<[1,4096,3072],bf16>
    %1 = torch.operator "onnx.Mul"(%0, %scale) : (!torch.vtensor<[1,4096,3072],bf16>, !torch.vtensor<[1,1,3072],bf16>) -> !torch.vtensor<[1,4096,3072],bf16>
    return %1 : !torch.vtensor<[1,4096,3072],bf16>
  }
}
