func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[3,2],complex<f32>> {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %arg0, %0 : !torch.vtensor<[2,3],complex<f32>>, !torch.list<int> -> !torch.vtensor<[3,2],complex<f32>>
  return %1 : !torch.vtensor<[3,2],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[3,2],complex<f32>> {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %permute_1 = torch.aten.permute %select_1, %0 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %permute_2 = torch.aten.permute %select_2, %0 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %permute_1, %int2_2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %permute_2, %int2_2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[3,2,1],f32>, !torch.vtensor<[3,2,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,2,2],f32>
  %1 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[3,2,2],f32> -> !torch.vtensor<[3,2],complex<f32>>
  return %1 : !torch.vtensor<[3,2],complex<f32>>
}
