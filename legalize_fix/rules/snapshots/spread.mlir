func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %1:2 = torch.operator "torch.aten.std_mean.correction"(%arg0, %0, %int2, %false) : (!torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.int, !torch.bool) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>)
  return %1#0, %1#1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<6.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],f32>
  %sub_1 = torch.aten.sub.Tensor %arg0, %div_1, %int1_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,1],f32>, !torch.int -> !torch.vtensor<[4,6],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %sum_2, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %cst_2 = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_2 = torch.aten.div.Tensor %view_1, %cst_2 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %1 = torch.aten.sqrt %div_2 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %view_2 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %div_3 = torch.aten.div.Tensor %view_2, %cst_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  return %1#0, %div_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
}
