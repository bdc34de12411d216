func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,3,3],f32> {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,2],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %1 = torch.operator "torch.aten._chunk_cat"(%0, %int1, %int3) : (!torch.list<vtensor>, !torch.int, !torch.int) -> !torch.vtensor<[2,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,3,3],f32> {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,6],f32>
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %constant_pad_nd_1, %list_2 : !torch.vtensor<[2,6],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2],f32>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %arg1, %list_1, %float_1 : !torch.vtensor<[2,2],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,3],f32>
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %constant_pad_nd_2, %list_3 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,1],f32>
  %list_4 = torch.prim.ListConstruct %view_1, %view_2 : (!torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,1],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_4, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  return %1 : !torch.vtensor<[2,3,3],f32>
}
