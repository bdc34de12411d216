func.func @main(%arg0: !torch.vtensor<[32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %0 = torch.aten.sigmoid_backward %arg0, %arg1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %mul_1 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %cst_1, %arg1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32>, !torch.int -> !torch.vtensor<[32],f32>
  %0 = torch.aten.mul.Tensor %mul_1, %sub_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
