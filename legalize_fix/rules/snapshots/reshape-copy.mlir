func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[4,6],f32> {
  %int4 = torch.constant.int 4
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int4, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view_copy %arg0, %0 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  return %1 : !torch.vtensor<[4,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[4,6],f32> {
  %int4_1 = torch.constant.int 4
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int4_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  return %1 : !torch.vtensor<[4,6],f32>
}
