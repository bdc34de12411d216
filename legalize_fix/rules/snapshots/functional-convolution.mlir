func.func @main(%arg0: !torch.vtensor<[4,9],f32>, %arg1: !torch.vtensor<[6,2,4],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6,9],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %str = torch.constant.str "same"
  %int3 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int3 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %2 = torch.aten.conv1d.padding %arg0, %arg1, %arg2, %0, %str, %1, %int2 : !torch.vtensor<[4,9],f32>, !torch.vtensor<[6,2,4],f32>, !torch.vtensor<[6],f32>, !torch.list<int>, !torch.str, !torch.list<int>, !torch.int -> !torch.vtensor<[6,9],f32>
  return %2 : !torch.vtensor<[6,9],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,9],f32>, %arg1: !torch.vtensor<[6,2,4],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[6,9],f32> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %int9_1 = torch.constant.int 9
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int9_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[4,9],f32>, !torch.list<int> -> !torch.vtensor<[1,4,9],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1, %int9_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %view_1, %list_2 : !torch.vtensor<[1,4,9],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1,9],f32>
  %int6_1 = torch.constant.int 6
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int6_1, %int2_1, %int1_1, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[6,2,4],f32>, !torch.list<int> -> !torch.vtensor<[6,2,1,4],f32>
  %int5_1 = torch.constant.int 5
  %int0_1 = torch.constant.int 0
  %list_4 = torch.prim.ListConstruct %int4_1, %int5_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_2, %list_4, %float_1 : !torch.vtensor<[1,4,1,9],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,4,1,18],f32>
  %none_1 = torch.constant.none
  %list_5 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_6 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int3_1 = torch.constant.int 3
  %list_7 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_1, %view_3, %none_1, %list_5, %list_6, %list_7, %false_1, %list_6, %int2_1 : !torch.vtensor<[1,4,1,18],f32>, !torch.vtensor<[6,2,1,4],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,6,1,9],f32>
  %list_8 = torch.prim.ListConstruct %int1_1, %int6_1, %int9_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %convolution_1, %list_8 : !torch.vtensor<[1,6,1,9],f32>, !torch.list<int> -> !torch.vtensor<[1,6,9],f32>
  %list_9 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %arg2, %list_9 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %add_1 = torch.aten.add.Tensor %view_4, %view_5, %int1_1 : !torch.vtensor<[1,6,9],f32>, !torch.vtensor<[1,6,1],f32>, !torch.int -> !torch.vtensor<[1,6,9],f32>
  %list_10 = torch.prim.ListConstruct %int6_1, %int9_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %add_1, %list_10 : !torch.vtensor<[1,6,9],f32>, !torch.list<int> -> !torch.vtensor<[6,9],f32>
  return %2 : !torch.vtensor<[6,9],f32>
}
