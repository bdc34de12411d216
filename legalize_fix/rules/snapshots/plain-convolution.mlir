func.func @main(%arg0: !torch.vtensor<[1,2,4,3],f32>, %arg1: !torch.vtensor<[4,2,3,4],f32>) -> !torch.vtensor<[1,4,2,1],f32> {
  %none = torch.constant.none
  %int2 = torch.constant.int 2
  %int2_0 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2_0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %int1_1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_2 = torch.constant.int 1
  %int1_3 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1_2, %int1_3 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %int0_4 = torch.constant.int 0
  %3 = torch.prim.ListConstruct %int0, %int0_4 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_5 = torch.constant.int 1
  %4 = torch.aten.convolution %arg0, %arg1, %none, %0, %1, %2, %false, %3, %int1_5 : !torch.vtensor<[1,2,4,3],f32>, !torch.vtensor<[4,2,3,4],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,4,2,1],f32>
  return %4 : !torch.vtensor<[1,4,2,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,4,3],f32>, %arg1: !torch.vtensor<[4,2,3,4],f32>) -> !torch.vtensor<[1,4,2,1],f32> {
  %int1_4 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_4, %int0_1, %int1_4, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[1,2,4,3],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,5,4],f32>
  %none_1 = torch.constant.none
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_3 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_4 = torch.prim.ListConstruct %int1_4, %int1_4 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %4 = torch.aten.convolution %constant_pad_nd_1, %arg1, %none_1, %list_2, %list_3, %list_4, %false_1, %list_3, %int1_4 : !torch.vtensor<[1,2,5,4],f32>, !torch.vtensor<[4,2,3,4],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,4,2,1],f32>
  return %4 : !torch.vtensor<[1,4,2,1],f32>
}
