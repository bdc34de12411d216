func.func @main(%arg0: !torch.vtensor<[4,6,8],f32>, %arg1: !torch.vtensor<[4,8,6],f32>) -> !torch.vtensor<[4,6,6],f32> {
  %0 = torch.aten.bmm %arg0, %arg1 : !torch.vtensor<[4,6,8],f32>, !torch.vtensor<[4,8,6],f32> -> !torch.vtensor<[4,6,6],f32>
  return %0 : !torch.vtensor<[4,6,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6,8],f32>, %arg1: !torch.vtensor<[4,8,6],f32>) -> !torch.vtensor<[4,6,6],f32> {
  %int0_1 = torch.constant.int 0
  %int8_1 = torch.constant.int 8
  %int10_1 = torch.constant.int 10
  %list_1 = torch.prim.ListConstruct %int0_1, %int8_1, %int0_1, %int10_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[4,6,8],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[4,16,16],f32>
  %list_2 = torch.prim.ListConstruct %int0_1, %int10_1, %int0_1, %int8_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %arg1, %list_2, %float_1 : !torch.vtensor<[4,8,6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[4,16,16],f32>
  %matmul_1 = torch.aten.matmul %constant_pad_nd_1, %constant_pad_nd_2 : !torch.vtensor<[4,16,16],f32>, !torch.vtensor<[4,16,16],f32> -> !torch.vtensor<[4,16,16],f32>
  %int1_1 = torch.constant.int 1
  %int6_1 = torch.constant.int 6
  %slice_1 = torch.aten.slice.Tensor %matmul_1, %int1_1, %int0_1, %int6_1, %int1_1 : !torch.vtensor<[4,16,16],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,6,16],f32>
  %int2_1 = torch.constant.int 2
  %0 = torch.aten.slice.Tensor %slice_1, %int2_1, %int0_1, %int6_1, %int1_1 : !torch.vtensor<[4,6,16],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[4,6,6],f32>
  return %0 : !torch.vtensor<[4,6,6],f32>
}
