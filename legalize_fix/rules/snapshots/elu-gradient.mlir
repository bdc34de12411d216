func.func @main(%arg0: !torch.vtensor<[32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %float1.500000e00 = torch.constant.float 1.500000e+00
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %false = torch.constant.bool false
  %0 = torch.aten.elu_backward %arg0, %float1.500000e00, %float2.000000e00, %float5.000000e-01, %false, %arg1 : !torch.vtensor<[32],f32>, !torch.float, !torch.float, !torch.float, !torch.bool, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[32],f32>, %arg1: !torch.vtensor<[32],f32>) -> !torch.vtensor<[32],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg1, %cst_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_2 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %cst_2, %exp_1 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %arg1, %cst_3 : !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],i1>
  %mul_3 = torch.aten.mul.Tensor %cst_1, %mul_2 : !torch.vtensor<[],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  %cst_4 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %le_1, %mul_3, %cst_4 : !torch.vtensor<[32],i1>, !torch.vtensor<[32],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[32],f32>
  %0 = torch.aten.mul.Tensor %arg0, %where_1 : !torch.vtensor<[32],f32>, !torch.vtensor<[32],f32> -> !torch.vtensor<[32],f32>
  return %0 : !torch.vtensor<[32],f32>
}
