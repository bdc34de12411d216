func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[6,4],f32>) -> !torch.vtensor<[6,4],f32> {
  %0 = torch.operator "torch.aten.view_as"(%arg0, %arg1) : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[6,4],f32>) -> !torch.vtensor<[6,4],f32>
  return %0 : !torch.vtensor<[6,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[6,4],f32>) -> !torch.vtensor<[6,4],f32> {
  %int6_1 = torch.constant.int 6
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int6_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  return %0 : !torch.vtensor<[6,4],f32>
}
