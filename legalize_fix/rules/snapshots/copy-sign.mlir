func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[3,16],f32> {
  %0 = torch.aten.copysign.Tensor %arg0, %arg1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[3,16],f32>
  return %0 : !torch.vtensor<[3,16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,1],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[3,16],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %lt_2 = torch.aten.lt.Tensor %div_1, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %logical_or_1 = torch.aten.logical_or %lt_1, %lt_2 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],i1> -> !torch.vtensor<[16],i1>
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %abs_1, %cst_3 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %0 = torch.aten.where.self %logical_or_1, %mul_1, %abs_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,16],f32>
  return %0 : !torch.vtensor<[3,16],f32>
}
