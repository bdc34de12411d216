func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[],f32> {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %false = torch.constant.bool false
  %none_0 = torch.constant.none
  %0 = torch.aten.linalg_norm %arg0, %int1, %none, %false, %none_0 : !torch.vtensor<[4,6],f32>, !torch.int, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %abs_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,6],f32>
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %amax_1 = torch.aten.amax %sum_1, %list_2, %true_1 : !torch.vtensor<[1,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],f32>
  %list_3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %0 = torch.aten.view %amax_1, %list_3 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
