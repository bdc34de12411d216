func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[6],si64> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.count_nonzero %arg0, %int0 : !torch.vtensor<[4,6],f32>, !torch.int -> !torch.vtensor<[6],si64>
  return %0 : !torch.vtensor<[6],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[6],si64> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],i1>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %ne_1, %cst_2, %cst_3 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,6],si64>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %where_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,6],si64>
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,6],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  return %0 : !torch.vtensor<[6],si64>
}
