func.func @main(%arg0: !torch.vtensor<[4],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[4],ui8> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %zero = torch.vtensor.literal(dense<130> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %0 = torch.operator "onnx.QuantizeLinear"(%arg0, %arg1, %zero) : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[4],ui8>
  return %0 : !torch.vtensor<[4],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>, %arg1: !torch.vtensor<[],f32>) -> !torch.vtensor<[4],ui8> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %cst_1 = torch.vtensor.literal(dense<2> : tensor<si8>) : !torch.vtensor<[],si8>
  %quantizelinear_1 = torch.operator "onnx.QuantizeLinear"(%arg0, %arg1, %cst_1) : (!torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],si8>) -> !torch.vtensor<[4],si8>
  %cst_2 = torch.vtensor.literal(dense<-128> : tensor<si8>) : !torch.vtensor<[],si8>
  %int0_1 = torch.constant.int 0
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %bitwise_xor_1 = torch.aten.bitwise_xor.Tensor %quantizelinear_1, %cst_2 : !torch.vtensor<[4],si8>, !torch.vtensor<[],si8> -> !torch.vtensor<[4],si8>
  %0 = torch.aten.to.dtype %bitwise_xor_1, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],ui8>
  return %0 : !torch.vtensor<[4],ui8>
}
