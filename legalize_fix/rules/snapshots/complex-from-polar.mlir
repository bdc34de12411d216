func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],complex<f32>> {
  %0 = torch.aten.polar %arg0, %arg0 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],complex<f32>>
  return %0 : !torch.vtensor<[4],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],complex<f32>> {
  %cos_1 = torch.aten.cos %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cos_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %sin_1 = torch.aten.sin %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %mul_2 = torch.aten.mul.Tensor %arg0, %sin_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %int1_1 = torch.constant.int 1
  %unsqueeze_1 = torch.aten.unsqueeze %mul_1, %int1_1 : !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %mul_2, %int1_1 : !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[4,1],f32>, !torch.vtensor<[4,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[4,2],f32> -> !torch.vtensor<[4],complex<f32>>
  return %0 : !torch.vtensor<[4],complex<f32>>
}
