func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) {
  %false = torch.constant.bool false
  %result0, %result1 = torch.aten.var_mean %arg0, %false : !torch.vtensor<[4,6],f32>, !torch.bool -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %result0, %result1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %cst_1 = torch.vtensor.literal(dense<24.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,1],f32>
  %sub_1 = torch.aten.sub.Tensor %arg0, %div_1, %int1_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[1,1],f32>, !torch.int -> !torch.vtensor<[4,6],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %sum_2, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %result0 = torch.aten.div.Tensor %view_1, %cst_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %view_2 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %result1 = torch.aten.div.Tensor %view_2, %cst_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %result0, %result1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}
