func.func @main(%arg0: !torch.vtensor<[?,4,6,7],f32>, %arg1: !torch.vtensor<[6,2,3,2],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[?,6,3,5],f32> {
  %int1 = torch.constant.int 1
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int1, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %int1_0 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1_0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_1 = torch.constant.int 1
  %int2_2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int1_1, %int2_2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2_3 = torch.constant.int 2
  %false = torch.constant.bool false
  %false_4 = torch.constant.bool false
  %3 = torch.operator "torch.aten.miopen_convolution"(%arg0, %arg1, %arg2, %0, %1, %2, %int2_3, %false, %false_4) : (!torch.vtensor<[?,4,6,7],f32>, !torch.vtensor<[6,2,3,2],f32>, !torch.vtensor<[6],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int, !torch.bool, !torch.bool) -> !torch.vtensor<[?,6,3,5],f32>
  return %3 : !torch.vtensor<[?,6,3,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4,6,7],f32>, %arg1: !torch.vtensor<[6,2,3,2],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[?,6,3,5],f32> {
  %int0_1 = torch.constant.int 0
  %int1_2 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int0_1, %int1_2, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[?,4,6,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[?,4,7,7],f32>
  %none_1 = torch.constant.none
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int1_2 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_3 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_4 = torch.prim.ListConstruct %int1_2, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_1, %arg1, %none_1, %list_2, %list_3, %list_4, %false_1, %list_3, %int2_1 : !torch.vtensor<[?,4,7,7],f32>, !torch.vtensor<[6,2,3,2],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[?,6,3,5],f32>
  %int6_1 = torch.constant.int 6
  %list_5 = torch.prim.ListConstruct %int1_2, %int6_1, %int1_2, %int1_2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg2, %list_5 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1,1],f32>
  %3 = torch.aten.add.Tensor %convolution_1, %view_1, %int1_2 : !torch.vtensor<[?,6,3,5],f32>, !torch.vtensor<[1,6,1,1],f32>, !torch.int -> !torch.vtensor<[?,6,3,5],f32>
  return %3 : !torch.vtensor<[?,6,3,5],f32>
}
