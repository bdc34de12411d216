func.func @main(%arg0: !torch.vtensor<[1,4,2,6],f32>) -> !torch.vtensor<[1,8,2,6],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %0 = torch.aten.repeat_interleave.self_int %arg0, %int2, %int1, %none : !torch.vtensor<[1,4,2,6],f32>, !torch.int, !torch.int, !torch.none -> !torch.vtensor<[1,8,2,6],f32>
  return %0 : !torch.vtensor<[1,8,2,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,2,6],f32>) -> !torch.vtensor<[1,8,2,6],f32> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %int2_1 = torch.constant.int 2
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,4,2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1,2,6],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int2_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,4,1,2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,4,2,2,6],f32>
  %int8_1 = torch.constant.int 8
  %list_3 = torch.prim.ListConstruct %int1_1, %int8_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %broadcast_to_1, %list_3 : !torch.vtensor<[1,4,2,2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,8,2,6],f32>
  return %0 : !torch.vtensor<[1,8,2,6],f32>
}
