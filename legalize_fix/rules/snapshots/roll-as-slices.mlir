func.func @main(%arg0: !torch.vtensor<[1,4,2,6],f32>) -> !torch.vtensor<[1,4,2,6],f32> {
  %int1 = torch.constant.int 1
  %int-8 = torch.constant.int -8
  %0 = torch.prim.ListConstruct %int1, %int-8 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_0 = torch.constant.int 1
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int1_0, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.roll %arg0, %0, %1 : !torch.vtensor<[1,4,2,6],f32>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[1,4,2,6],f32>
  return %2 : !torch.vtensor<[1,4,2,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,2,6],f32>) -> !torch.vtensor<[1,4,2,6],f32> {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int3_1, %int4_1, %int1_1 : !torch.vtensor<[1,4,2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,1,2,6],f32>
  %int0_1 = torch.constant.int 0
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[1,4,2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,2,6],f32>
  %list_1 = torch.prim.ListConstruct %slice_1, %slice_2 : (!torch.vtensor<[1,1,2,6],f32>, !torch.vtensor<[1,3,2,6],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,2,6],f32>
  %int2_1 = torch.constant.int 2
  %int6_1 = torch.constant.int 6
  %slice_3 = torch.aten.slice.Tensor %cat_1, %int3_1, %int2_1, %int6_1, %int1_1 : !torch.vtensor<[1,4,2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,2,4],f32>
  %slice_4 = torch.aten.slice.Tensor %cat_1, %int3_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[1,4,2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,2,2],f32>
  %list_2 = torch.prim.ListConstruct %slice_3, %slice_4 : (!torch.vtensor<[1,4,2,4],f32>, !torch.vtensor<[1,4,2,2],f32>) -> !torch.list<vtensor>
  %2 = torch.aten.cat %list_2, %int3_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,2,6],f32>
  return %2 : !torch.vtensor<[1,4,2,6],f32>
}
