func.func @main(%arg0: !torch.vtensor<[4,6],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.dist"(%arg0, %arg1, %int1) : (!torch.vtensor<[4,6],f32>, !torch.vtensor<[6],f32>, !torch.int) -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[],f32> {
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[6],f32>, !torch.int -> !torch.vtensor<[4,6],f32>
  %abs_1 = torch.aten.abs %sub_1 : !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %abs_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %0 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
