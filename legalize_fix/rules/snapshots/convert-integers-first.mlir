func.func @main(%arg0: !torch.vtensor<[8],si64>) -> !torch.vtensor<[8],f32> {
  %0 = torch.aten.erf %arg0 : !torch.vtensor<[8],si64> -> !torch.vtensor<[8],f32>
  return %0 : !torch.vtensor<[8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],si64>) -> !torch.vtensor<[8],f32> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],f32>
  %0 = torch.aten.erf %to_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  return %0 : !torch.vtensor<[8],f32>
}
