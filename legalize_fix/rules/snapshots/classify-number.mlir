func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> {
  %0 = torch.aten.isfinite %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],i1> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  return %0 : !torch.vtensor<[16],i1>
}
