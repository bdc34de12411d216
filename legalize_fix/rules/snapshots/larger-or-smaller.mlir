func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[8,16],f32> {
  %0 = torch.aten.fmax %arg0, %arg1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[8,16],f32>
  return %0 : !torch.vtensor<[8,16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[8,16],f32> {
  %ge_1 = torch.aten.ge.Tensor %arg0, %arg1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[8,16],i1>
  %ne_1 = torch.aten.ne.Tensor %arg1, %arg1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[8,16],i1>, !torch.vtensor<[16],i1> -> !torch.vtensor<[8,16],i1>
  %0 = torch.aten.where.self %logical_or_1, %arg0, %arg1 : !torch.vtensor<[8,16],i1>, !torch.vtensor<[8,1],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[8,16],f32>
  return %0 : !torch.vtensor<[8,16],f32>
}
