func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[],f32> {
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-2, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.operator "torch.aten.linalg_matrix_norm"(%arg0, %float-Inf, %0, %false, %none) : (!torch.vtensor<[4,6],f32>, !torch.float, !torch.list<int>, !torch.bool, !torch.none) -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %abs_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %int0_1 = torch.constant.int 0
  %list_2 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %amin_1 = torch.aten.amin %sum_1, %list_2, %true_1 : !torch.vtensor<[4,1],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],f32>
  %list_3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %1 = torch.aten.view %amin_1, %list_3 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %1 : !torch.vtensor<[],f32>
}
