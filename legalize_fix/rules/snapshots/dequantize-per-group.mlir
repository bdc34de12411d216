func.func @main(%arg0: !torch.vtensor<[3,4],si8>, %arg1: !torch.vtensor<[3,1],f32>, %arg2: !torch.vtensor<[3,1],si64>) -> !torch.vtensor<[3,4],f32> {
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %int1 = torch.constant.int 1
  %int6 = torch.constant.int 6
  %0 = torch.operator "torch.quantized_decomposed.dequantize_per_token"(%arg0, %arg1, %arg2, %int-128, %int127, %int1, %int6) : (!torch.vtensor<[3,4],si8>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],si64>, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],si8>, %arg1: !torch.vtensor<[3,1],f32>, %arg2: !torch.vtensor<[3,1],si64>) -> !torch.vtensor<[3,4],f32> {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,1],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],si32>
  %to_2 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],si32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_2, %to_1, %int1_1 : !torch.vtensor<[3,4],si32>, !torch.vtensor<[3,1],si32>, !torch.int -> !torch.vtensor<[3,4],si32>
  %int6_1 = torch.constant.int 6
  %to_3 = torch.aten.to.dtype %sub_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],f32>
  %0 = torch.aten.mul.Tensor %to_3, %arg1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
