func.func @main(%arg0: !torch.vtensor<[3,0],f32>, %arg1: !torch.vtensor<[4,0],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4],f32> {
  %0 = torch.aten.linear %arg0, %arg1, %arg2 : !torch.vtensor<[3,0],f32>, !torch.vtensor<[4,0],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,0],f32>, %arg1: !torch.vtensor<[4,0],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int3_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
