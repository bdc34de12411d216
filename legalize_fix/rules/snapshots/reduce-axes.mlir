func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4,1],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %none = torch.constant.none
  %1 = torch.aten.mean.dim %arg0, %0, %true, %none : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  return %1 : !torch.vtensor<[4,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4,1],f32> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<6.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],f32>
  return %1 : !torch.vtensor<[4,1],f32>
}
