func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %0 = torch.aten.cosh %arg0 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %abs_1 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %mul_2 = torch.aten.mul.Tensor %cst_1, %exp_1 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %exp_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_2 = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %mul_3 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.add.Tensor %mul_3, %div_1, %int1_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
