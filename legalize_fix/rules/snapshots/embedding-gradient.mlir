func.func @main(%arg0: !torch.vtensor<[7,3],f32>, %arg1: !torch.vtensor<[7],si64>) -> !torch.vtensor<[6,3],f32> {
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %true = torch.constant.bool true
  %0 = torch.aten.embedding_dense_backward %arg0, %arg1, %int6, %int1, %true : !torch.vtensor<[7,3],f32>, !torch.vtensor<[7],si64>, !torch.int, !torch.int, !torch.bool -> !torch.vtensor<[6,3],f32>
  return %0 : !torch.vtensor<[6,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[7,3],f32>, %arg1: !torch.vtensor<[7],si64>) -> !torch.vtensor<[6,3],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<6x3xf32>) : !torch.vtensor<[6,3],f32>
  %int7_1 = torch.constant.int 7
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int7_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[7],si64>, !torch.list<int> -> !torch.vtensor<[7,1],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<6x1xsi32>) : !torch.vtensor<[6,1],si32>
  %cst_3 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %cst_3, %list_2 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1,1],si32>
  %broadcast_to_1 = torch.aten.broadcast_to %view_2, %list_1 : !torch.vtensor<[1,1],si32>, !torch.list<int> -> !torch.vtensor<[7,1],si32>
  %int0_1 = torch.constant.int 0
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_2, %int0_1, %view_1, %broadcast_to_1, %str_1, %true_1 : !torch.vtensor<[6,1],si32>, !torch.int, !torch.vtensor<[7,1],si64>, !torch.vtensor<[7,1],si32>, !torch.str, !torch.bool -> !torch.vtensor<[6,1],si32>
  %cst_4 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %gt_1 = torch.aten.gt.Tensor %scatter_reduce_1, %cst_4 : !torch.vtensor<[6,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[6,1],i1>
  %cst_5 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %gt_1, %cst_5, %cst_1 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[6,3],f32>
  %int3_1 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int7_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_1, %list_3 : !torch.vtensor<[7,1],si64>, !torch.list<int> -> !torch.vtensor<[7,3],si64>
  %scatter_reduce_2 = torch.aten.scatter_reduce.two %where_1, %int0_1, %broadcast_to_2, %arg0, %str_1, %true_1 : !torch.vtensor<[6,3],f32>, !torch.int, !torch.vtensor<[7,3],si64>, !torch.vtensor<[7,3],f32>, !torch.str, !torch.bool -> !torch.vtensor<[6,3],f32>
  %ge_1 = torch.aten.ge.Tensor %scatter_reduce_1, %cst_3 : !torch.vtensor<[6,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[6,1],i1>
  %where_2 = torch.aten.where.self %ge_1, %scatter_reduce_1, %cst_3 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[6,1],si32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %where_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[6,1],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6,1],f32>
  %div_1 = torch.aten.div.Tensor %scatter_reduce_2, %to_1 : !torch.vtensor<[6,3],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,3],f32>
  %int4_1 = torch.constant.int 4
  %arange_1 = torch.aten.arange.start_step %int0_1, %int6_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
  %list_4 = torch.prim.ListConstruct %int6_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arange_1, %list_4 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[6,1],si64>
  %cst_6 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %view_3, %cst_6 : !torch.vtensor<[6,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6,1],i1>
  %0 = torch.aten.where.self %eq_1, %cst_5, %div_1 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[6,3],f32>
  return %0 : !torch.vtensor<[6,3],f32>
}
