func.func @main(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> {
  %half = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %y = torch.operator "torch.aten.alpha_dropout"(%x, %half, %false) : (!torch.vtensor<[2,3],f32>, !torch.float, !torch.bool) -> !torch.vtensor<[2,3],f32>
  return %y : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%x: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> {
  return %x : !torch.vtensor<[2,3],f32>
}
