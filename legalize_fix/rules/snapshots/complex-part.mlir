func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[2,3],f32> {
  %0 = torch.aten.imag %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[2,3],f32> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
