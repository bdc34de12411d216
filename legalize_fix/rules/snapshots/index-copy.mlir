func.func @main(%arg0: !torch.vtensor<[?,4],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[?,4],f32> {
  %int1 = torch.constant.int 1
  %float2.500000e00 = torch.constant.float 2.500000e+00
  %0 = torch.operator "torch.aten.index_fill.int_Scalar"(%arg0, %int1, %arg1, %float2.500000e00) : (!torch.vtensor<[?,4],f32>, !torch.int, !torch.vtensor<[2],si64>, !torch.float) -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[?,4],f32> {
  %cst_1 = torch.vtensor.literal(dense<2.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_2 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %cst_3 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_3, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[1,2],si64>
  %list_2 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %cst_1, %list_2 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  %list_3 = torch.prim.ListConstruct %size_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_2, %list_3 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[?,2],f32>
  %cst_4 = torch.vtensor.literal(dense<-1> : tensor<1x4xsi32>) : !torch.vtensor<[1,4],si32>
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si32>
  %view_3 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[2],si32>, !torch.list<int> -> !torch.vtensor<[1,2],si32>
  %str_1 = torch.constant.str "amax"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_4, %int1_1, %view_1, %view_3, %str_1, %true_1 : !torch.vtensor<[1,4],si32>, !torch.int, !torch.vtensor<[1,2],si64>, !torch.vtensor<[1,2],si32>, !torch.str, !torch.bool -> !torch.vtensor<[1,4],si32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_2 = torch.aten.lt.Tensor %scatter_reduce_1, %cst_5 : !torch.vtensor<[1,4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,4],i1>
  %ge_1 = torch.aten.ge.Tensor %scatter_reduce_1, %cst_5 : !torch.vtensor<[1,4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,4],i1>
  %where_2 = torch.aten.where.self %ge_1, %scatter_reduce_1, %cst_5 : !torch.vtensor<[1,4],i1>, !torch.vtensor<[1,4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,4],si32>
  %int4_1 = torch.constant.int 4
  %list_4 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %where_2, %list_4 : !torch.vtensor<[1,4],si32>, !torch.list<int> -> !torch.vtensor<[4],si32>
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %view_4, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si64>
  %index_select_1 = torch.aten.index_select %broadcast_to_1, %int1_1, %to_1 : !torch.vtensor<[?,2],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[?,4],f32>
  %0 = torch.aten.where.self %lt_2, %arg0, %index_select_1 : !torch.vtensor<[1,4],i1>, !torch.vtensor<[?,4],f32>, !torch.vtensor<[?,4],f32> -> !torch.vtensor<[?,4],f32>
  return %0 : !torch.vtensor<[?,4],f32>
}
