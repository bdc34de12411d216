func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f16> {
  %int5 = torch.constant.int 5
  %true = torch.constant.bool true
  %true_0 = torch.constant.bool true
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int5, %true, %true_0, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f16>
  return %0 : !torch.vtensor<[2,3],f16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f16> {
  %int5 = torch.constant.int 5
  %none = torch.constant.none
  %false_1 = torch.constant.bool false
  %0 = torch.aten.to.dtype %arg0, %int5, %false_1, %false_1, %none : !torch.vtensor<[2,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],f16>
  return %0 : !torch.vtensor<[2,3],f16>
}
