func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,4,1],f32> {
  %0 = torch.operator "torch.aten.atleast_3d"(%arg0) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[1,4,1],f32>
  return %0 : !torch.vtensor<[1,4,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[1,4,1],f32> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %view_1, %list_2 : !torch.vtensor<[1,4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  return %0 : !torch.vtensor<[1,4,1],f32>
}
