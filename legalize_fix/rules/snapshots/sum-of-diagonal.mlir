func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[],f32> {
  %0 = torch.aten.trace %arg0 : !torch.vtensor<[3,4],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[],f32> {
  %int12_1 = torch.constant.int 12
  %list_1 = torch.prim.ListConstruct %int12_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %int0_1 = torch.constant.int 0
  %int11_1 = torch.constant.int 11
  %int5_1 = torch.constant.int 5
  %slice_1 = torch.aten.slice.Tensor %view_1, %int0_1, %int0_1, %int11_1, %int5_1 : !torch.vtensor<[12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %list_2 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %slice_1, %list_2, %true_1, %none_1 : !torch.vtensor<[3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %0 = torch.aten.view %sum_1, %list_3 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
