func.func @main(%arg0: !torch.vtensor<[4,3],si32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[6,3],si32>) -> !torch.vtensor<[4,3],si32> {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "mean"
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.index_reduce"(%arg0, %int0, %arg1, %arg2, %str, %false) : (!torch.vtensor<[4,3],si32>, !torch.int, !torch.vtensor<[6],si64>, !torch.vtensor<[6,3],si32>, !torch.str, !torch.bool) -> !torch.vtensor<[4,3],si32>
  return %0 : !torch.vtensor<[4,3],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,3],si32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[6,3],si32>) -> !torch.vtensor<[4,3],si32> {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %cst_2 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[6],si64> -> !torch.vtensor<[6],si64>
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int6_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[6,1],si64>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<4x1xsi32>) : !torch.vtensor<[4,1],si32>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %cst_4, %list_2 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1,1],si32>
  %broadcast_to_1 = torch.aten.broadcast_to %view_2, %list_1 : !torch.vtensor<[1,1],si32>, !torch.list<int> -> !torch.vtensor<[6,1],si32>
  %int0_1 = torch.constant.int 0
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_3, %int0_1, %view_1, %broadcast_to_1, %str_1, %true_1 : !torch.vtensor<[4,1],si32>, !torch.int, !torch.vtensor<[6,1],si64>, !torch.vtensor<[6,1],si32>, !torch.str, !torch.bool -> !torch.vtensor<[4,1],si32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %gt_1 = torch.aten.gt.Tensor %scatter_reduce_1, %cst_5 : !torch.vtensor<[4,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,1],i1>
  %where_2 = torch.aten.where.self %gt_1, %cst_5, %arg0 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[4,3],si32> -> !torch.vtensor<[4,3],si32>
  %int3_1 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int6_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_1, %list_3 : !torch.vtensor<[6,1],si64>, !torch.list<int> -> !torch.vtensor<[6,3],si64>
  %scatter_reduce_2 = torch.aten.scatter_reduce.two %where_2, %int0_1, %broadcast_to_2, %arg2, %str_1, %true_1 : !torch.vtensor<[4,3],si32>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],si32>, !torch.str, !torch.bool -> !torch.vtensor<[4,3],si32>
  %ge_1 = torch.aten.ge.Tensor %scatter_reduce_1, %cst_4 : !torch.vtensor<[4,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,1],i1>
  %where_3 = torch.aten.where.self %ge_1, %scatter_reduce_1, %cst_4 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[4,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,1],si32>
  %str_2 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %scatter_reduce_2, %where_3, %str_2 : !torch.vtensor<[4,3],si32>, !torch.vtensor<[4,1],si32>, !torch.str -> !torch.vtensor<[4,3],si32>
  %lt_2 = torch.aten.lt.Tensor %scatter_reduce_2, %cst_5 : !torch.vtensor<[4,3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,3],i1>
  %lt_3 = torch.aten.lt.Tensor %where_3, %cst_5 : !torch.vtensor<[4,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,1],i1>
  %logical_xor_1 = torch.aten.logical_xor %lt_2, %lt_3 : !torch.vtensor<[4,3],i1>, !torch.vtensor<[4,1],i1> -> !torch.vtensor<[4,3],i1>
  %mul_1 = torch.aten.mul.Tensor %div_1, %where_3 : !torch.vtensor<[4,3],si32>, !torch.vtensor<[4,1],si32> -> !torch.vtensor<[4,3],si32>
  %ne_1 = torch.aten.ne.Tensor %mul_1, %scatter_reduce_2 : !torch.vtensor<[4,3],si32>, !torch.vtensor<[4,3],si32> -> !torch.vtensor<[4,3],i1>
  %logical_and_1 = torch.aten.logical_and %ne_1, %logical_xor_1 : !torch.vtensor<[4,3],i1>, !torch.vtensor<[4,3],i1> -> !torch.vtensor<[4,3],i1>
  %sub_1 = torch.aten.sub.Tensor %div_1, %cst_4, %int1_1 : !torch.vtensor<[4,3],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[4,3],si32>
  %0 = torch.aten.where.self %logical_and_1, %sub_1, %div_1 : !torch.vtensor<[4,3],i1>, !torch.vtensor<[4,3],si32>, !torch.vtensor<[4,3],si32> -> !torch.vtensor<[4,3],si32>
  return %0 : !torch.vtensor<[4,3],si32>
}
