func.func @main(%arg0: !torch.vtensor<[1,2,3,16],f32>, %arg1: !torch.vtensor<[1,2,5,16],f32>, %arg2: !torch.vtensor<[1,2,5,16],f32>) -> !torch.vtensor<[1,2,3,16],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.FlexAttention"(%arg0, %arg1, %arg2) {torch.onnx.scale = 3.000000e-01 : f32} : (!torch.vtensor<[1,2,3,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.vtensor<[1,2,5,16],f32>) -> !torch.vtensor<[1,2,3,16],f32>
  return %0 : !torch.vtensor<[1,2,3,16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,3,16],f32>, %arg1: !torch.vtensor<[1,2,5,16],f32>, %arg2: !torch.vtensor<[1,2,5,16],f32>) -> !torch.vtensor<[1,2,3,16],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %none_1 = torch.constant.none
  %float_1 = torch.constant.float 0.0
  %false_1 = torch.constant.bool false
  %float_2 = torch.constant.float 0.30000001192092896
  %0 = torch.aten.scaled_dot_product_attention %arg0, %arg1, %arg2, %none_1, %float_1, %false_1, %float_2, %false_1 : !torch.vtensor<[1,2,3,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.vtensor<[1,2,5,16],f32>, !torch.none, !torch.float, !torch.bool, !torch.float, !torch.bool -> !torch.vtensor<[1,2,3,16],f32>
  return %0 : !torch.vtensor<[1,2,3,16],f32>
}
