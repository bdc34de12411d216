func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,6,6],f32> {
  %int3 = torch.constant.int 3
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int3, %int-1, %int1, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "reflect"
  %none = torch.constant.none
  %1 = torch.aten.pad %arg0, %0, %str, %none : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.str, !torch.none -> !torch.vtensor<[2,6,6],f32>
  return %1 : !torch.vtensor<[2,6,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,6,6],f32> {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1,4],f32>
  %int0_1 = torch.constant.int 0
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2,4],f32>
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %slice_2, %list_1 : !torch.vtensor<[2,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,4],f32>
  %list_2 = torch.prim.ListConstruct %slice_1, %arg0, %flip_1 : (!torch.vtensor<[2,1,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,2,4],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6,4],f32>
  %int4_1 = torch.constant.int 4
  %slice_3 = torch.aten.slice.Tensor %cat_1, %int2_1, %int1_1, %int4_1, %int1_1 : !torch.vtensor<[2,6,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,6,3],f32>
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %flip_2 = torch.aten.flip %slice_3, %list_3 : !torch.vtensor<[2,6,3],f32>, !torch.list<int> -> !torch.vtensor<[2,6,3],f32>
  %list_4 = torch.prim.ListConstruct %flip_2, %cat_1 : (!torch.vtensor<[2,6,3],f32>, !torch.vtensor<[2,6,4],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_4, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6,7],f32>
  %int6_1 = torch.constant.int 6
  %1 = torch.aten.slice.Tensor %cat_2, %int2_1, %int0_1, %int6_1, %int1_1 : !torch.vtensor<[2,6,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,6,6],f32>
  return %1 : !torch.vtensor<[2,6,6],f32>
}
