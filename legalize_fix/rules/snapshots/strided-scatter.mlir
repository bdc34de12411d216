func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>, %arg1: !torch.vtensor<[2,2],bf16>) -> !torch.vtensor<[2,3,6],bf16> {
  %int2 = torch.constant.int 2
  %int2_0 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int2, %int2_0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %int2_1 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int7, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int5 = torch.constant.int 5
  %2 = torch.aten.as_strided_scatter %arg0, %arg1, %0, %1, %int5 : !torch.vtensor<[2,3,6],bf16>, !torch.vtensor<[2,2],bf16>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,3,6],bf16>
  return %2 : !torch.vtensor<[2,3,6],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>, %arg1: !torch.vtensor<[2,2],bf16>) -> !torch.vtensor<[2,3,6],bf16> {
  %cst_1 = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %cst_1, %list_1 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
  %int0_1 = torch.constant.int 0
  %int2_2 = torch.constant.int 2
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_2, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %cst_2 = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %arange_1, %cst_2 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %add_1 = torch.aten.add.Tensor %view_1, %mul_1, %int1_1 : !torch.vtensor<[1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %list_2 = torch.prim.ListConstruct %int2_2, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_1, %list_2 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1],si64>
  %cst_3 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_1, %cst_3 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %add_2 = torch.aten.add.Tensor %view_2, %mul_2, %int1_1 : !torch.vtensor<[2,1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %int36_1 = torch.constant.int 36
  %list_3 = torch.prim.ListConstruct %int36_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg0, %list_3 : !torch.vtensor<[2,3,6],bf16>, !torch.list<int> -> !torch.vtensor<[36],bf16>
  %list_4 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %add_2, %list_4 : !torch.vtensor<[2,2],si64>, !torch.list<int> -> !torch.vtensor<[4],si64>
  %view_5 = torch.aten.view %arg1, %list_4 : !torch.vtensor<[2,2],bf16>, !torch.list<int> -> !torch.vtensor<[4],bf16>
  %cst_4 = torch.vtensor.literal(dense<-1> : tensor<36xsi32>) : !torch.vtensor<[36],si32>
  %int3_1 = torch.constant.int 3
  %arange_2 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si32>
  %str_1 = torch.constant.str "amax"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_4, %int0_1, %view_4, %arange_2, %str_1, %true_1 : !torch.vtensor<[36],si32>, !torch.int, !torch.vtensor<[4],si64>, !torch.vtensor<[4],si32>, !torch.str, !torch.bool -> !torch.vtensor<[36],si32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_1 = torch.aten.lt.Tensor %scatter_reduce_1, %cst_5 : !torch.vtensor<[36],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[36],i1>
  %ge_1 = torch.aten.ge.Tensor %scatter_reduce_1, %cst_5 : !torch.vtensor<[36],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[36],i1>
  %where_1 = torch.aten.where.self %ge_1, %scatter_reduce_1, %cst_5 : !torch.vtensor<[36],i1>, !torch.vtensor<[36],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[36],si32>
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %where_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[36],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[36],si64>
  %index_select_1 = torch.aten.index_select %view_5, %int0_1, %to_1 : !torch.vtensor<[4],bf16>, !torch.int, !torch.vtensor<[36],si64> -> !torch.vtensor<[36],bf16>
  %where_2 = torch.aten.where.self %lt_1, %view_3, %index_select_1 : !torch.vtensor<[36],i1>, !torch.vtensor<[36],bf16>, !torch.vtensor<[36],bf16> -> !torch.vtensor<[36],bf16>
  %int6_1 = torch.constant.int 6
  %list_5 = torch.prim.ListConstruct %int2_2, %int3_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %where_2, %list_5 : !torch.vtensor<[36],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,6],bf16>
  return %2 : !torch.vtensor<[2,3,6],bf16>
}
