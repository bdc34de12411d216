func.func @main(%arg0: !torch.vtensor<[2,6],f32>) -> !torch.vtensor<[],f32> {
  %none = torch.constant.none
  %0 = torch.aten.prod %arg0, %none : !torch.vtensor<[2,6],f32>, !torch.none -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,6],f32>) -> !torch.vtensor<[],f32> {
  %int0_1 = torch.constant.int 0
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %prod_1 = torch.aten.prod.dim_int %arg0, %int0_1, %true_1, %none_1 : !torch.vtensor<[2,6],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[1,6],f32>
  %int1_1 = torch.constant.int 1
  %prod_2 = torch.aten.prod.dim_int %prod_1, %int1_1, %true_1, %none_1 : !torch.vtensor<[1,6],f32>, !torch.int, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %0 = torch.aten.view %prod_2, %list_1 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
