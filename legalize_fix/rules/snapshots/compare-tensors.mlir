func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],i1> {
  %two = torch.constant.float 2.0
  %0 = torch.aten.eq.Scalar %arg0, %two : !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[4],i1>
  return %0 : !torch.vtensor<[4],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],i1> {
  %cst_1 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.eq.Tensor %arg0, %cst_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
  return %0 : !torch.vtensor<[4],i1>
}
