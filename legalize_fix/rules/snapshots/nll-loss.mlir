func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4],si64>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) {
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss_forward %arg0, %arg1, %arg2, %int1, %int-100 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4],si64>, !torch.vtensor<[5],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output, %total_weight : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4],si64>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],f32>) {
  %cst_1 = torch.vtensor.literal(dense<-100> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %arg1, %cst_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %eq_1, %cst_2, %arg1 : !torch.vtensor<[4],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],si64>
  %int0_1 = torch.constant.int 0
  %index_select_1 = torch.aten.index_select %arg2, %int0_1, %where_1 : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],f32>
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int4_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %arg0, %int1_1, %view_1, %false_1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.vtensor<[4,1],si64>, !torch.bool -> !torch.vtensor<[4,1],f32>
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %gather_1, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %mul_1 = torch.aten.mul.Tensor %view_2, %index_select_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %eq_1, %cst_3, %index_select_1 : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %list_3 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %where_2, %list_3, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_4 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %total_weight = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_4 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %cst_4 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %where_3 = torch.aten.where.self %eq_1, %cst_3, %mul_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %sum_2 = torch.aten.sum.dim_IntList %where_3, %list_3, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %view_3 = torch.aten.view %sum_2, %list_4 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %output = torch.aten.div.Tensor %view_3, %total_weight : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %output, %total_weight : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
}
