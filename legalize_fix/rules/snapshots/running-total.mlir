func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],f32> {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %0 = torch.aten.cumprod %arg0, %int1, %none : !torch.vtensor<[2,5],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,5],f32>
  return %0 : !torch.vtensor<[2,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],f32> {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %int5_1 = torch.constant.int 5
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_3 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_1, %slice_2 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %list_1 = torch.prim.ListConstruct %slice_3, %mul_1 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %int3_1 = torch.constant.int 3
  %slice_4 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int2_1 = torch.constant.int 2
  %slice_5 = torch.aten.slice.Tensor %cat_1, %int1_1, %int2_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %slice_6 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_4, %slice_5 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %list_2 = torch.prim.ListConstruct %slice_6, %mul_2 : (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %slice_7 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_8 = torch.aten.slice.Tensor %cat_2, %int1_1, %int4_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_9 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %mul_3 = torch.aten.mul.Tensor %slice_7, %slice_8 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %list_3 = torch.prim.ListConstruct %slice_9, %mul_3 : (!torch.vtensor<[2,4],f32>, !torch.vtensor<[2,1],f32>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_3, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  return %0 : !torch.vtensor<[2,5],f32>
}
