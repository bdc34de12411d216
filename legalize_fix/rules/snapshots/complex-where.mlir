func.func @main(%arg0: !torch.vtensor<[2,3],i1>, %arg1: !torch.vtensor<[2,3],complex<f32>>, %arg2: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[2,3],complex<f32>> {
  %0 = torch.aten.where.self %arg0, %arg1, %arg2 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],complex<f32>>, !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],i1>, %arg1: !torch.vtensor<[2,3],complex<f32>>, %arg2: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[2,3],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg1 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %view_as_real_2 = torch.aten.view_as_real %arg2 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %select_3 = torch.aten.select.int %view_as_real_2, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %select_4 = torch.aten.select.int %view_as_real_2, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %where_1 = torch.aten.where.self %arg0, %select_1, %select_3 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %where_2 = torch.aten.where.self %arg0, %select_2, %select_4 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %where_1, %int2_2 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %where_2, %int2_2 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[2,3,2],f32> -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}
