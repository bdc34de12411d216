func.func @main(%arg0: !torch.vtensor<[5,1],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> {
  %float6.999990e-01 = torch.constant.float 0.69999999999999996
  %0 = torch.aten.lerp.Scalar %arg0, %arg1, %float6.999990e-01 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>, !torch.float -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[5,1],f32>, %arg1: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.7> : tensor<f32>) : !torch.vtensor<[],f32>
  %abs_1 = torch.aten.abs %cst_1 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %cst_2 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_2 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg1, %arg0, %int1_1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,1],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %sub_1 : !torch.vtensor<[],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  %add_1 = torch.aten.add.Tensor %arg0, %mul_1, %int1_1 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_2 = torch.aten.sub.Tensor %cst_3, %cst_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %sub_2 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %sub_3 = torch.aten.sub.Tensor %arg1, %mul_2, %int1_1 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32>, !torch.int -> !torch.vtensor<[5,5],f32>
  %0 = torch.aten.where.self %lt_1, %add_1, %sub_3 : !torch.vtensor<[],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[5,5],f32>
  return %0 : !torch.vtensor<[5,5],f32>
}
