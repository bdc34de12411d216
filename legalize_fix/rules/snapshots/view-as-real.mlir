func.func @main(%arg0: !torch.vtensor<[1,16,2,4],complex<f32>>) -> !torch.vtensor<[1,16,2,4,2],f32> {
  %0 = torch.aten.view_as_real %arg0 : !torch.vtensor<[1,16,2,4],complex<f32>> -> !torch.vtensor<[1,16,2,4,2],f32>
  return %0 : !torch.vtensor<[1,16,2,4,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,16,2,4],complex<f32>>) -> !torch.vtensor<[1,16,2,4,2],f32> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[1,16,2,4],complex<f32>> -> !torch.vtensor<[1,16,2,4,2],f32>
  %int4_1 = torch.constant.int 4
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int4_1, %int0_1 : !torch.vtensor<[1,16,2,4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,16,2,4],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int4_1, %int1_1 : !torch.vtensor<[1,16,2,4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,16,2,4],f32>
  %int16_1 = torch.constant.int 16
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int16_1, %int2_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %select_1, %list_1 : !torch.vtensor<[1,16,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,16,2,4,1],f32>
  %view_2 = torch.aten.view %select_2, %list_1 : !torch.vtensor<[1,16,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,16,2,4,1],f32>
  %list_2 = torch.prim.ListConstruct %view_1, %view_2 : (!torch.vtensor<[1,16,2,4,1],f32>, !torch.vtensor<[1,16,2,4,1],f32>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_2, %int4_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,16,2,4,2],f32>
  return %0 : !torch.vtensor<[1,16,2,4,2],f32>
}
