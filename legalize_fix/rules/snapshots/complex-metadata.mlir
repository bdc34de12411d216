func.func @main(%arg0: !torch.vtensor<[?],complex<f32>>) -> !torch.int {
  %int0 = torch.constant.int 0
  %0 = torch.aten.size.int %arg0, %int0 : !torch.vtensor<[?],complex<f32>>, !torch.int -> !torch.int
  return %0 : !torch.int
}
// -----
func.func @main(%arg0: !torch.vtensor<[?],complex<f32>>) -> !torch.int {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[?],complex<f32>> -> !torch.vtensor<[?,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[?,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[?],f32>
  %0 = torch.aten.size.int %select_1, %int0_1 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  return %0 : !torch.int
}
