func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,5,5],f32> {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int0_0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int0, %int0_0, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.replication_pad2d %arg0, %0 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,5,5],f32>
  return %1 : !torch.vtensor<[2,5,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,5,5],f32> {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1,4],f32>
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int2_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %slice_1, %list_1 : !torch.vtensor<[2,1,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,4],f32>
  %list_2 = torch.prim.ListConstruct %arg0, %broadcast_to_1 : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,2,4],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,4],f32>
  %slice_2 = torch.aten.slice.Tensor %cat_1, %int2_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %list_3 = torch.prim.ListConstruct %slice_2, %cat_1 : (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,4],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_3, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,5],f32>
  return %1 : !torch.vtensor<[2,5,5],f32>
}
