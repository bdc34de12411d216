func.func @main(%arg0: !torch.vtensor<[9],ui8>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],si64>) -> !torch.vtensor<[9],f32> {
  %int0 = torch.constant.int 0
  %int255 = torch.constant.int 255
  %int0_0 = torch.constant.int 0
  %none = torch.constant.none
  %0 = torch.operator "torch.quantized_decomposed.dequantize_per_tensor.tensor"(%arg0, %arg1, %arg2, %int0, %int255, %int0_0, %none) : (!torch.vtensor<[9],ui8>, !torch.vtensor<[],f32>, !torch.vtensor<[],si64>, !torch.int, !torch.int, !torch.int, !torch.none) -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[9],ui8>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],si64>) -> !torch.vtensor<[9],f32> {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %to_2 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[9],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9],si32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_2, %to_1, %int1_1 : !torch.vtensor<[9],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[9],si32>
  %int6_1 = torch.constant.int 6
  %to_3 = torch.aten.to.dtype %sub_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[9],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9],f32>
  %0 = torch.aten.mul.Tensor %to_3, %arg1 : !torch.vtensor<[9],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[9],f32>
  return %0 : !torch.vtensor<[9],f32>
}
