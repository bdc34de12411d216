func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %int4 = torch.constant.int 4
  %0 = torch.operator "torch.aten.special_chebyshev_polynomial_w.n_scalar"(%arg0, %int4) : (!torch.vtensor<[16],f32>, !torch.int) -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %cst_1 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %arg0 : !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %mul_1, %cst_2, %int1_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<16xf32>) : !torch.vtensor<[16],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %add_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_2, %cst_3, %int1_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_1, %sub_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %sub_2 = torch.aten.sub.Tensor %mul_3, %add_1, %int1_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %mul_4 = torch.aten.mul.Tensor %mul_1, %sub_2 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %0 = torch.aten.sub.Tensor %mul_4, %sub_1, %int1_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
