func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>) -> !torch.vtensor<[8],i1> {
  %0 = torch.aten.isfinite %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8],i1>
  return %0 : !torch.vtensor<[8],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>) -> !torch.vtensor<[8],i1> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %select_2 = torch.aten.select.int %view_as_real_1, %int1_1, %int1_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %abs_1 = torch.aten.abs %select_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %abs_2 = torch.aten.abs %select_2 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %lt_2 = torch.aten.lt.Tensor %abs_2, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %0 = torch.aten.logical_and %lt_1, %lt_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  return %0 : !torch.vtensor<[8],i1>
}
