func.func @main(%arg0: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,2],si64> {
  %0 = torch.operator "torch.aten.argwhere"(%arg0) : (!torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,2],si64>
  return %0 : !torch.vtensor<[?,2],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,3],f32>) -> !torch.vtensor<[?,2],si64> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[?,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?,3],i1>
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,3],f32>, !torch.int -> !torch.int
  %int3_1 = torch.constant.int 3
  %mul_1 = torch.aten.mul.int %size_1, %int3_1 : !torch.int, !torch.int -> !torch.int
  %list_1 = torch.prim.ListConstruct %mul_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %ne_1, %list_1 : !torch.vtensor<[?,3],i1>, !torch.list<int> -> !torch.vtensor<[?],i1>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<1xsi32>) : !torch.vtensor<[1],si32>
  %broadcast_to_1 = torch.aten.broadcast_to %cst_2, %list_1 : !torch.vtensor<[1],si32>, !torch.list<int> -> !torch.vtensor<[?],si32>
  %cst_3 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_4 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %view_1, %cst_3, %cst_4 : !torch.vtensor<[?],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
  %none_1 = torch.constant.none
  %cumsum_1 = torch.aten.cumsum %where_1, %int0_1, %none_1 : !torch.vtensor<[?],si64>, !torch.int, !torch.none -> !torch.vtensor<[?],si64>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %cumsum_1, %cst_3, %int1_1 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[?],si64>
  %ge_1 = torch.aten.ge.Tensor %sub_1, %cst_4 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
  %where_2 = torch.aten.where.self %ge_1, %sub_1, %cst_4 : !torch.vtensor<[?],i1>, !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],si64>
  %arange_1 = torch.aten.arange.start_step %int0_1, %mul_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[?],si32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %where_3 = torch.aten.where.self %view_1, %arange_1, %cst_5 : !torch.vtensor<[?],i1>, !torch.vtensor<[?],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[?],si32>
  %str_1 = torch.constant.str "amax"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %broadcast_to_1, %int0_1, %where_2, %where_3, %str_1, %true_1 : !torch.vtensor<[?],si32>, !torch.int, !torch.vtensor<[?],si64>, !torch.vtensor<[?],si32>, !torch.str, !torch.bool -> !torch.vtensor<[?],si32>
  %cst_6 = torch.vtensor.literal(dense<3> : tensor<si32>) : !torch.vtensor<[],si32>
  %str_2 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %scatter_reduce_1, %cst_6, %str_2 : !torch.vtensor<[?],si32>, !torch.vtensor<[],si32>, !torch.str -> !torch.vtensor<[?],si32>
  %mul_2 = torch.aten.mul.Tensor %div_1, %cst_6 : !torch.vtensor<[?],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[?],si32>
  %sub_2 = torch.aten.sub.Tensor %scatter_reduce_1, %mul_2, %int1_1 : !torch.vtensor<[?],si32>, !torch.vtensor<[?],si32>, !torch.int -> !torch.vtensor<[?],si32>
  %unsqueeze_1 = torch.aten.unsqueeze %div_1, %int1_1 : !torch.vtensor<[?],si32>, !torch.int -> !torch.vtensor<[?,1],si32>
  %unsqueeze_2 = torch.aten.unsqueeze %sub_2, %int1_1 : !torch.vtensor<[?],si32>, !torch.int -> !torch.vtensor<[?,1],si32>
  %list_2 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[?,1],si32>, !torch.vtensor<[?,1],si32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,2],si32>
  %where_4 = torch.aten.where.self %ne_1, %cst_3, %cst_4 : !torch.vtensor<[?,3],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?,3],si64>
  %list_3 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %sum_1 = torch.aten.sum.dim_IntList %where_4, %list_3, %true_1, %none_1 : !torch.vtensor<[?,3],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],si64>
  %list_4 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_2 = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[1,1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %int_1 = torch.aten.Int.Tensor %view_2 : !torch.vtensor<[],si64> -> !torch.int
  %min_1 = "torch.prim.min.int"(%int_1, %int1_1) : (!torch.int, !torch.int) -> !torch.int
  %sub_3 = torch.aten.sub.int %int1_1, %min_1 : !torch.int, !torch.int -> !torch.int
  %add_1 = torch.aten.add.int %int_1, %sub_3 : !torch.int, !torch.int -> !torch.int
  %slice_1 = torch.aten.slice.Tensor %cat_1, %int0_1, %sub_3, %add_1, %int1_1 : !torch.vtensor<[?,2],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,2],si32>
  %int4_1 = torch.constant.int 4
  %false_1 = torch.constant.bool false
  %0 = torch.aten.to.dtype %slice_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[?,2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[?,2],si64>
  return %0 : !torch.vtensor<[?,2],si64>
}
