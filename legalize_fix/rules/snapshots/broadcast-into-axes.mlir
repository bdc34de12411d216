func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,5,3,4],f32> {
  %int2 = torch.constant.int 2
  %int5 = torch.constant.int 5
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int2, %int5, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %int2_0 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %1 = torch.prim.ListConstruct %int0, %int2_0, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.operator "torch.prims.broadcast_in_dim"(%arg0, %0, %1) : (!torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.list<int>) -> !torch.vtensor<[2,5,3,4],f32>
  return %2 : !torch.vtensor<[2,5,3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,5,3,4],f32> {
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %int3_2 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int2_1, %int1_1, %int3_2, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,1,3,4],f32>
  %int5_1 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int2_1, %int5_1, %int3_2, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[2,1,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,5,3,4],f32>
  return %2 : !torch.vtensor<[2,5,3,4],f32>
}
