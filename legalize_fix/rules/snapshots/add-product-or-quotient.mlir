func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %0 = torch.aten.addcdiv %arg0, %arg1, %arg2, %float5.000000e-01 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[3,4],f32>, !torch.float -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %div_1 = torch.aten.div.Tensor %mul_1, %arg2 : !torch.vtensor<[4],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[3,4],f32>
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.add.Tensor %arg0, %div_1, %int1_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
