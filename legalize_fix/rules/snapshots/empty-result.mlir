func.func @main(%arg0: !torch.vtensor<[2,0,8],f32>) -> !torch.vtensor<[2,0,8],f32> {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %false_0 = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false_0, %none : !torch.vtensor<[2,0,8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,0,8],f32>
  return %0 : !torch.vtensor<[2,0,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,0,8],f32>) -> !torch.vtensor<[2,0,8],f32> {
  return %arg0 : !torch.vtensor<[2,0,8],f32>
}
