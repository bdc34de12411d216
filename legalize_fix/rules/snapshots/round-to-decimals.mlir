func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %int-1 = torch.constant.int -1
  %0 = torch.operator "torch.aten.special_round"(%arg0, %int-1) : (!torch.vtensor<[16],f32>, !torch.int) -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %cst_1 = torch.vtensor.literal(dense<10.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %arg0, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],f32>
  %round_1 = torch.aten.round %div_1 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %0 = torch.aten.mul.Tensor %round_1, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
