func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,3,3],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6,8],f32> {
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2 : (!torch.int) -> !torch.list<int>
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2_0 = torch.constant.int 2
  %int2_1 = torch.constant.int 2
  %3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.conv_transpose1d %arg0, %arg1, %arg2, %0, %1, %2, %int2_0, %3 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,3,3],f32>, !torch.vtensor<[6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.list<int> -> !torch.vtensor<[6,8],f32>
  return %4 : !torch.vtensor<[6,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,3,3],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6,8],f32> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[4,5],f32>, !torch.list<int> -> !torch.vtensor<[1,4,5],f32>
  %int2_2 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int2_2, %int2_2, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[4,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,3],f32>
  %list_3 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %view_2, %list_3 : !torch.vtensor<[2,2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,3],f32>
  %int0_1 = torch.constant.int 0
  %list_4 = torch.prim.ListConstruct %int0_1, %int2_2, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %flip_1, %list_4 : !torch.vtensor<[2,2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,3],f32>
  %list_5 = torch.prim.ListConstruct %int4_1, %int5_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_1, %list_5 : !torch.vtensor<[1,4,5],f32>, !torch.list<int> -> !torch.vtensor<[4,5,1,1],f32>
  %list_6 = torch.prim.ListConstruct %int0_1, %int0_1, %int0_1, %int1_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_3, %list_6, %float_1 : !torch.vtensor<[4,5,1,1],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[4,5,2,1],f32>
  %int10_1 = torch.constant.int 10
  %list_7 = torch.prim.ListConstruct %int1_1, %int4_1, %int10_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %constant_pad_nd_1, %list_7 : !torch.vtensor<[4,5,2,1],f32>, !torch.list<int> -> !torch.vtensor<[1,4,10],f32>
  %int9_1 = torch.constant.int 9
  %slice_1 = torch.aten.slice.Tensor %view_4, %int2_2, %int0_1, %int9_1, %int1_1 : !torch.vtensor<[1,4,10],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,9],f32>
  %int6_1 = torch.constant.int 6
  %list_8 = torch.prim.ListConstruct %int6_1, %int2_2, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %permute_1, %list_8 : !torch.vtensor<[2,3,2,3],f32>, !torch.list<int> -> !torch.vtensor<[6,2,3],f32>
  %list_9 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1, %int9_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %slice_1, %list_9 : !torch.vtensor<[1,4,9],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1,9],f32>
  %list_10 = torch.prim.ListConstruct %int6_1, %int2_2, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_7 = torch.aten.view %view_5, %list_10 : !torch.vtensor<[6,2,3],f32>, !torch.list<int> -> !torch.vtensor<[6,2,1,3],f32>
  %list_11 = torch.prim.ListConstruct %int1_1, %int2_2, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %view_6, %list_11, %float_1 : !torch.vtensor<[1,4,1,9],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,4,1,12],f32>
  %none_1 = torch.constant.none
  %list_12 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_13 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_14 = torch.prim.ListConstruct %int1_1, %int2_2 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_2, %view_7, %none_1, %list_12, %list_13, %list_14, %false_1, %list_13, %int2_2 : !torch.vtensor<[1,4,1,12],f32>, !torch.vtensor<[6,2,1,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,6,1,8],f32>
  %int8_1 = torch.constant.int 8
  %list_15 = torch.prim.ListConstruct %int1_1, %int6_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_8 = torch.aten.view %convolution_1, %list_15 : !torch.vtensor<[1,6,1,8],f32>, !torch.list<int> -> !torch.vtensor<[1,6,8],f32>
  %list_16 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_9 = torch.aten.view %arg2, %list_16 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %add_1 = torch.aten.add.Tensor %view_8, %view_9, %int1_1 : !torch.vtensor<[1,6,8],f32>, !torch.vtensor<[1,6,1],f32>, !torch.int -> !torch.vtensor<[1,6,8],f32>
  %list_17 = torch.prim.ListConstruct %int6_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %add_1, %list_17 : !torch.vtensor<[1,6,8],f32>, !torch.list<int> -> !torch.vtensor<[6,8],f32>
  return %4 : !torch.vtensor<[6,8],f32>
}
