func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[6],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.prims.sum %arg0, %0, %none : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.none -> !torch.vtensor<[6],f32>
  return %1 : !torch.vtensor<[6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[6],f32> {
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,6],f32>
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  return %1 : !torch.vtensor<[6],f32>
}
