func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3,3],f32>) -> !torch.vtensor<[2,3,3],f32> {
  %int-1 = torch.constant.int -1
  %0 = torch.operator "torch.aten.cross"(%arg0, %arg1, %int-1) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int) -> !torch.vtensor<[2,3,3],f32>
  return %0 : !torch.vtensor<[2,3,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3,3],f32>) -> !torch.vtensor<[2,3,3],f32> {
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %slice_1 = torch.aten.slice.Tensor %arg0, %int2_1, %int1_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %int0_1 = torch.constant.int 0
  %slice_2 = torch.aten.slice.Tensor %arg0, %int2_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %list_1 = torch.prim.ListConstruct %slice_1, %slice_2 : (!torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %slice_3 = torch.aten.slice.Tensor %arg1, %int2_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %slice_4 = torch.aten.slice.Tensor %arg1, %int2_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %list_2 = torch.prim.ListConstruct %slice_3, %slice_4 : (!torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,2],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_2, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %mul_1 = torch.aten.mul.Tensor %cat_1, %cat_2 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %slice_5 = torch.aten.slice.Tensor %arg0, %int2_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %slice_6 = torch.aten.slice.Tensor %arg0, %int2_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %list_3 = torch.prim.ListConstruct %slice_5, %slice_6 : (!torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,2],f32>) -> !torch.list<vtensor>
  %cat_3 = torch.aten.cat %list_3, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %slice_7 = torch.aten.slice.Tensor %arg1, %int2_1, %int1_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %slice_8 = torch.aten.slice.Tensor %arg1, %int2_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %list_4 = torch.prim.ListConstruct %slice_7, %slice_8 : (!torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,1],f32>) -> !torch.list<vtensor>
  %cat_4 = torch.aten.cat %list_4, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %mul_2 = torch.aten.mul.Tensor %cat_3, %cat_4 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32> -> !torch.vtensor<[2,3,3],f32>
  %0 = torch.aten.sub.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  return %0 : !torch.vtensor<[2,3,3],f32>
}
