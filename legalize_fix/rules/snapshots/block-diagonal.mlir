func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[3,10],f32> {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[5],f32>) -> !torch.list<vtensor>
  %1 = torch.operator "torch.aten.block_diag"(%0) : (!torch.list<vtensor>) -> !torch.vtensor<[3,10],f32>
  return %1 : !torch.vtensor<[3,10],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[3,10],f32> {
  %int1_1 = torch.constant.int 1
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %int0_1 = torch.constant.int 0
  %list_2 = torch.prim.ListConstruct %int0_1, %int5_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_2, %float_1 : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,10],f32>
  %list_3 = torch.prim.ListConstruct %int5_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %view_1, %list_3, %float_1 : !torch.vtensor<[1,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,10],f32>
  %list_4 = torch.prim.ListConstruct %constant_pad_nd_1, %constant_pad_nd_2 : (!torch.vtensor<[2,10],f32>, !torch.vtensor<[1,10],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_4, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,10],f32>
  return %1 : !torch.vtensor<[3,10],f32>
}
