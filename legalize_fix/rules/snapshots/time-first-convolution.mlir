func.func @main(%arg0: !torch.vtensor<[7,2,4],f32>, %arg1: !torch.vtensor<[3,4,6],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[7,2,6],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.aten.conv_tbc %arg0, %arg1, %arg2, %int1 : !torch.vtensor<[7,2,4],f32>, !torch.vtensor<[3,4,6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[7,2,6],f32>
  return %0 : !torch.vtensor<[7,2,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[7,2,4],f32>, %arg1: !torch.vtensor<[3,4,6],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[7,2,6],f32> {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int0_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[7,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,7],f32>
  %list_2 = torch.prim.ListConstruct %int2_1, %int1_1, %int0_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_2 = torch.aten.permute %arg1, %list_2 : !torch.vtensor<[3,4,6],f32>, !torch.list<int> -> !torch.vtensor<[6,4,3],f32>
  %int4_1 = torch.constant.int 4
  %int7_1 = torch.constant.int 7
  %list_3 = torch.prim.ListConstruct %int2_1, %int4_1, %int1_1, %int7_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_3 : !torch.vtensor<[2,4,7],f32>, !torch.list<int> -> !torch.vtensor<[2,4,1,7],f32>
  %int6_1 = torch.constant.int 6
  %int3_1 = torch.constant.int 3
  %list_4 = torch.prim.ListConstruct %int6_1, %int4_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %permute_2, %list_4 : !torch.vtensor<[6,4,3],f32>, !torch.list<int> -> !torch.vtensor<[6,4,1,3],f32>
  %list_5 = torch.prim.ListConstruct %int1_1, %int1_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_1, %list_5, %float_1 : !torch.vtensor<[2,4,1,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,4,1,9],f32>
  %none_1 = torch.constant.none
  %list_6 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_7 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_1, %view_2, %none_1, %list_6, %list_7, %list_6, %false_1, %list_7, %int1_1 : !torch.vtensor<[2,4,1,9],f32>, !torch.vtensor<[6,4,1,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,6,1,7],f32>
  %list_8 = torch.prim.ListConstruct %int2_1, %int6_1, %int7_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %convolution_1, %list_8 : !torch.vtensor<[2,6,1,7],f32>, !torch.list<int> -> !torch.vtensor<[2,6,7],f32>
  %list_9 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %arg2, %list_9 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %add_1 = torch.aten.add.Tensor %view_3, %view_4, %int1_1 : !torch.vtensor<[2,6,7],f32>, !torch.vtensor<[1,6,1],f32>, !torch.int -> !torch.vtensor<[2,6,7],f32>
  %list_10 = torch.prim.ListConstruct %int2_1, %int0_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.permute %add_1, %list_10 : !torch.vtensor<[2,6,7],f32>, !torch.list<int> -> !torch.vtensor<[7,2,6],f32>
  return %0 : !torch.vtensor<[7,2,6],f32>
}
