func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],f32> {
  %0 = torch.aten.expand_as %arg0, %arg1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],f32> {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int1_1, %int3_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4],f32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
