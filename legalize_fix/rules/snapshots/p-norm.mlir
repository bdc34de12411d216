func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.linalg_vector_norm %arg0, %int0, %0, %false, %none : !torch.vtensor<[4,6],f32>, !torch.int, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %ne_1, %cst_2, %cst_1 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %where_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}
