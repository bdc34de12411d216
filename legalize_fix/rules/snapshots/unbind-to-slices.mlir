func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unbind_copy.int %arg0, %int0 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.list<vtensor>
  %1:2 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  return %1#0, %1#1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5],f32>
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %arg0, %int0_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5],f32>
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int5_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[1,5],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %0 = torch.prim.ListConstruct %view_1, %view_2 : (!torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>) -> !torch.list<vtensor>
  %1:2 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
  return %1#0, %1#1 : !torch.vtensor<[5],f32>, !torch.vtensor<[5],f32>
}
