func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],i1> {
  %0 = torch.aten.ne.Tensor %arg0, %arg1 : !torch.vtensor<[8],complex<f32>>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],i1>
  return %0 : !torch.vtensor<[8],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],i1> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %select_2 = torch.aten.select.int %view_as_real_1, %int1_1, %int1_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %eq_1 = torch.aten.eq.Tensor %select_1, %arg1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],i1>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_2 = torch.aten.eq.Tensor %select_2, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %logical_and_1 = torch.aten.logical_and %eq_1, %eq_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %0 = torch.aten.logical_not %logical_and_1 : !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  return %0 : !torch.vtensor<[8],i1>
}
