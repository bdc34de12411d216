func.func @main(%arg0: !torch.vtensor<[?,3],complex<f32>>, %arg1: !torch.vtensor<[3],complex<f32>>) -> !torch.vtensor<[?,3],complex<f32>> {
  %0 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[?,3],complex<f32>>, !torch.vtensor<[3],complex<f32>> -> !torch.vtensor<[?,3],complex<f32>>
  return %0 : !torch.vtensor<[?,3],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,3],complex<f32>>, %arg1: !torch.vtensor<[3],complex<f32>>) -> !torch.vtensor<[?,3],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[?,3],complex<f32>> -> !torch.vtensor<[?,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[?,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[?,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[?,3],f32>
  %view_as_real_2 = torch.aten.view_as_real %arg1 : !torch.vtensor<[3],complex<f32>> -> !torch.vtensor<[3,2],f32>
  %select_3 = torch.aten.select.int %view_as_real_2, %int1_1, %int0_1 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %select_4 = torch.aten.select.int %view_as_real_2, %int1_1, %int1_1 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %mul_1 = torch.aten.mul.Tensor %select_1, %select_3 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[?,3],f32>
  %mul_2 = torch.aten.mul.Tensor %select_2, %select_4 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[?,3],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3],f32>
  %mul_3 = torch.aten.mul.Tensor %select_1, %select_4 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[?,3],f32>
  %mul_4 = torch.aten.mul.Tensor %select_2, %select_3 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[?,3],f32>
  %add_1 = torch.aten.add.Tensor %mul_3, %mul_4, %int1_1 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %sub_1, %int2_2 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %add_1, %int2_2 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.vtensor<[?,3,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[?,3,1],f32>, !torch.vtensor<[?,3,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,3,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[?,3,2],f32> -> !torch.vtensor<[?,3],complex<f32>>
  return %0 : !torch.vtensor<[?,3],complex<f32>>
}
