func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>) -> !torch.vtensor<[8],complex<f32>> {
  %0 = torch.aten.exp %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8],complex<f32>>
  return %0 : !torch.vtensor<[8],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>) -> !torch.vtensor<[8],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %select_2 = torch.aten.select.int %view_as_real_1, %int1_1, %int1_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %exp_1 = torch.aten.exp %select_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cos_1 = torch.aten.cos %select_2 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %mul_1 = torch.aten.mul.Tensor %exp_1, %cos_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %sin_1 = torch.aten.sin %select_2 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %mul_2 = torch.aten.mul.Tensor %exp_1, %sin_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %select_2, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %where_1 = torch.aten.where.self %eq_1, %select_2, %mul_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %int1_2 = torch.constant.int 1
  %unsqueeze_1 = torch.aten.unsqueeze %mul_1, %int1_2 : !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %where_1, %int1_2 : !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[8,1],f32>, !torch.vtensor<[8,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int1_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[8,2],f32> -> !torch.vtensor<[8],complex<f32>>
  return %0 : !torch.vtensor<[8],complex<f32>>
}
