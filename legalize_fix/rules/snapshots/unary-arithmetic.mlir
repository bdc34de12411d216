func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %0 = torch.operator "torch.aten.positive"(%arg0) : (!torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  return %arg0 : !torch.vtensor<[16],f32>
}
