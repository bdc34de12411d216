func.func @main(%arg0: !torch.vtensor<[3,4],si8>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3,4],f32> {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %int1 = torch.constant.int 1
  %none_0 = torch.constant.none
  %0 = torch.quantized_decomposed.dequantize_per_channel %arg0, %arg1, %none, %int0, %int-128, %int127, %int1, %none_0 : !torch.vtensor<[3,4],si8>, !torch.vtensor<[3],f32>, !torch.none, !torch.int, !torch.int, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],si8>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[3,4],f32> {
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int3_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[3,1],f32>
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],si32>
  %int6_1 = torch.constant.int 6
  %to_2 = torch.aten.to.dtype %to_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],f32>
  %0 = torch.aten.mul.Tensor %to_2, %view_1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
