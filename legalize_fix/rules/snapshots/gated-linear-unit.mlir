func.func @main(%arg0: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[3,3],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.glu %arg0, %int0 : !torch.vtensor<[6,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  return %0 : !torch.vtensor<[3,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[3,3],f32> {
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int0_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[6,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %int6_1 = torch.constant.int 6
  %slice_2 = torch.aten.slice.Tensor %arg0, %int0_1, %int3_1, %int6_1, %int1_1 : !torch.vtensor<[6,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,3],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_2, %cst_1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,3],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %cst_2, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %add_1 : !torch.vtensor<[],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %0 = torch.aten.mul.Tensor %slice_1, %div_1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  return %0 : !torch.vtensor<[3,3],f32>
}
