func.func @main(%arg0: !torch.vtensor<[9,3],si64>, %arg1: !torch.vtensor<[6,3],si64>, %arg2: !torch.vtensor<[6,3],si64>) -> !torch.vtensor<[9,3],si64> {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "amax"
  %false = torch.constant.bool false
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %false : !torch.vtensor<[9,3],si64>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],si64>, !torch.str, !torch.bool -> !torch.vtensor<[9,3],si64>
  return %0 : !torch.vtensor<[9,3],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[9,3],si64>, %arg1: !torch.vtensor<[6,3],si64>, %arg2: !torch.vtensor<[6,3],si64>) -> !torch.vtensor<[9,3],si64> {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<9x3xsi32>) : !torch.vtensor<[9,3],si32>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %cst_2, %list_1 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1,1],si32>
  %int6_1 = torch.constant.int 6
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int6_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,1],si32>, !torch.list<int> -> !torch.vtensor<[6,3],si32>
  %int0_1 = torch.constant.int 0
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_1, %int0_1, %arg1, %broadcast_to_1, %str_1, %true_1 : !torch.vtensor<[9,3],si32>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],si32>, !torch.str, !torch.bool -> !torch.vtensor<[9,3],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %gt_1 = torch.aten.gt.Tensor %scatter_reduce_1, %cst_3 : !torch.vtensor<[9,3],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[9,3],i1>
  %cst_4 = torch.vtensor.literal(dense<-9223372036854775808> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %gt_1, %cst_4, %arg0 : !torch.vtensor<[9,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[9,3],si64> -> !torch.vtensor<[9,3],si64>
  %str_2 = torch.constant.str "amax"
  %0 = torch.aten.scatter_reduce.two %where_1, %int0_1, %arg1, %arg2, %str_2, %true_1 : !torch.vtensor<[9,3],si64>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],si64>, !torch.str, !torch.bool -> !torch.vtensor<[9,3],si64>
  return %0 : !torch.vtensor<[9,3],si64>
}
