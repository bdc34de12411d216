func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[2,4],f32> {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.diff"(%arg0, %int2, %int-1, %arg1, %none) : (!torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.vtensor<[2,1],f32>, !torch.none) -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,1],f32>) -> !torch.vtensor<[2,4],f32> {
  %list_1 = torch.prim.ListConstruct %arg1, %arg0 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,5],f32>) -> !torch.list<vtensor>
  %int1_1 = torch.constant.int 1
  %cat_1 = torch.aten.cat %list_1, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6],f32>
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %slice_1 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int5_1, %int1_1 : !torch.vtensor<[2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %int6_1 = torch.constant.int 6
  %slice_2 = torch.aten.slice.Tensor %cat_1, %int1_1, %int1_1, %int6_1, %int1_1 : !torch.vtensor<[2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %sub_1 = torch.aten.sub.Tensor %slice_2, %slice_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5],f32>
  %int4_1 = torch.constant.int 4
  %slice_3 = torch.aten.slice.Tensor %sub_1, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_4 = torch.aten.slice.Tensor %sub_1, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %0 = torch.aten.sub.Tensor %slice_4, %slice_3, %int1_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
