func.func @main(%arg0: !torch.vtensor<[2,4],f32>, %arg1: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %int3 = torch.constant.int 3
  %0 = torch.operator "torch.aten.rsub.Tensor"(%arg0, %arg1, %int3) : (!torch.vtensor<[2,4],f32>, !torch.vtensor<[4],f32>, !torch.int) -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,4],f32>, %arg1: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,4],f32> {
  %cst_1 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,4],f32>
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.sub.Tensor %arg1, %mul_1, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
