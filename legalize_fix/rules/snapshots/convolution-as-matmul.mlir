func.func @main(%arg0: !torch.vtensor<[1,4,4,5,3],f32>, %arg1: !torch.vtensor<[6,2,2,3,2],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[1,6,4,2,4],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int1_0 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int2, %int1_0 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int1_1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %int1_2 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1_1, %int0, %int1_2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int2_3 = torch.constant.int 2
  %int1_4 = torch.constant.int 1
  %int1_5 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int2_3, %int1_4, %int1_5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0_6 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0_6 : (!torch.int) -> !torch.list<int>
  %int2_7 = torch.constant.int 2
  %4 = torch.aten.convolution %arg0, %arg1, %arg2, %0, %1, %2, %false, %3, %int2_7 : !torch.vtensor<[1,4,4,5,3],f32>, !torch.vtensor<[6,2,2,3,2],f32>, !torch.vtensor<[6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,6,4,2,4],f32>
  return %4 : !torch.vtensor<[1,6,4,2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,4,5,3],f32>, %arg1: !torch.vtensor<[6,2,2,3,2],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[1,6,4,2,4],f32> {
  %int1_3 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %int5_1 = torch.constant.int 5
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_3, %int4_1, %int1_3, %int4_1, %int5_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,4,4,5,3],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1,4,5,3],f32>
  %int0_1 = torch.constant.int 0
  %list_2 = torch.prim.ListConstruct %int1_3, %int1_3, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_1, %list_2, %float_1 : !torch.vtensor<[1,4,1,4,5,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,4,1,4,5,5],f32>
  %slice_1 = torch.aten.slice.Tensor %constant_pad_nd_1, %int5_1, %int0_1, %int4_1, %int1_3 : !torch.vtensor<[1,4,1,4,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,4,5,4],f32>
  %slice_2 = torch.aten.slice.Tensor %constant_pad_nd_1, %int5_1, %int1_3, %int5_1, %int1_3 : !torch.vtensor<[1,4,1,4,5,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,4,5,4],f32>
  %list_3 = torch.prim.ListConstruct %slice_1, %slice_2 : (!torch.vtensor<[1,4,1,4,5,4],f32>, !torch.vtensor<[1,4,1,4,5,4],f32>) -> !torch.list<vtensor>
  %int2_1 = torch.constant.int 2
  %cat_1 = torch.aten.cat %list_3, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,2,4,5,4],f32>
  %slice_3 = torch.aten.slice.Tensor %cat_1, %int4_1, %int0_1, %int3_1, %int2_1 : !torch.vtensor<[1,4,2,4,5,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,2,4,2,4],f32>
  %slice_4 = torch.aten.slice.Tensor %cat_1, %int4_1, %int1_3, %int4_1, %int2_1 : !torch.vtensor<[1,4,2,4,5,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,2,4,2,4],f32>
  %slice_5 = torch.aten.slice.Tensor %cat_1, %int4_1, %int2_1, %int5_1, %int2_1 : !torch.vtensor<[1,4,2,4,5,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,2,4,2,4],f32>
  %list_4 = torch.prim.ListConstruct %slice_3, %slice_4, %slice_5 : (!torch.vtensor<[1,4,2,4,2,4],f32>, !torch.vtensor<[1,4,2,4,2,4],f32>, !torch.vtensor<[1,4,2,4,2,4],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_4, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,6,4,2,4],f32>
  %list_5 = torch.prim.ListConstruct %int0_1, %int0_1, %int0_1, %int0_1, %int1_3, %int1_3, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %cat_2, %list_5, %float_1 : !torch.vtensor<[1,4,6,4,2,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,4,6,6,2,4],f32>
  %slice_6 = torch.aten.slice.Tensor %constant_pad_nd_2, %int3_1, %int0_1, %int4_1, %int1_3 : !torch.vtensor<[1,4,6,6,2,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,6,4,2,4],f32>
  %int6_1 = torch.constant.int 6
  %slice_7 = torch.aten.slice.Tensor %constant_pad_nd_2, %int3_1, %int2_1, %int6_1, %int1_3 : !torch.vtensor<[1,4,6,6,2,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,6,4,2,4],f32>
  %list_6 = torch.prim.ListConstruct %slice_6, %slice_7 : (!torch.vtensor<[1,4,6,4,2,4],f32>, !torch.vtensor<[1,4,6,4,2,4],f32>) -> !torch.list<vtensor>
  %cat_3 = torch.aten.cat %list_6, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,12,4,2,4],f32>
  %int24_1 = torch.constant.int 24
  %list_7 = torch.prim.ListConstruct %int2_1, %int3_1, %int24_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_7 : !torch.vtensor<[6,2,2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,24],f32>
  %int32_1 = torch.constant.int 32
  %list_8 = torch.prim.ListConstruct %int1_3, %int2_1, %int24_1, %int32_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %cat_3, %list_8 : !torch.vtensor<[1,4,12,4,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,24,32],f32>
  %list_9 = torch.prim.ListConstruct %int1_3, %int2_1, %int3_1, %int24_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %view_2, %list_9 : !torch.vtensor<[2,3,24],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,24],f32>
  %matmul_1 = torch.aten.matmul %view_4, %view_3 : !torch.vtensor<[1,2,3,24],f32>, !torch.vtensor<[1,2,24,32],f32> -> !torch.vtensor<[1,2,3,32],f32>
  %list_10 = torch.prim.ListConstruct %int1_3, %int6_1, %int4_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %matmul_1, %list_10 : !torch.vtensor<[1,2,3,32],f32>, !torch.list<int> -> !torch.vtensor<[1,6,4,2,4],f32>
  %list_11 = torch.prim.ListConstruct %int1_3, %int6_1, %int1_3, %int1_3, %int1_3 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %arg2, %list_11 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1,1,1],f32>
  %4 = torch.aten.add.Tensor %view_5, %view_6, %int1_3 : !torch.vtensor<[1,6,4,2,4],f32>, !torch.vtensor<[1,6,1,1,1],f32>, !torch.int -> !torch.vtensor<[1,6,4,2,4],f32>
  return %4 : !torch.vtensor<[1,6,4,2,4],f32>
}
