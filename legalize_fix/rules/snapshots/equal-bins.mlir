func.func @main(%arg0: !torch.vtensor<[3,7],f32>) -> !torch.vtensor<[3],f32> {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %0 = torch.operator "torch.aten.histc"(%arg0, %int3, %int1, %int4) : (!torch.vtensor<[3,7],f32>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,7],f32>) -> !torch.vtensor<[3],f32> {
  %int21_1 = torch.constant.int 21
  %list_1 = torch.prim.ListConstruct %int21_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,7],f32>, !torch.list<int> -> !torch.vtensor<[21],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_2 = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %view_1, %cst_1 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],i1>
  %le_1 = torch.aten.le.Tensor %view_1, %cst_2 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],i1>
  %logical_and_1 = torch.aten.logical_and %ge_1, %le_1 : !torch.vtensor<[21],i1>, !torch.vtensor<[21],i1> -> !torch.vtensor<[21],i1>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %view_1, %cst_1, %int1_1 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[21],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %logical_and_1, %sub_1, %cst_3 : !torch.vtensor<[21],i1>, !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],f32>
  %cst_4 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %where_1, %cst_4 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],f32>
  %sub_2 = torch.aten.sub.Tensor %cst_2, %cst_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %mul_1, %sub_2 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],f32>
  %lt_1 = torch.aten.lt.Tensor %div_1, %cst_3 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],i1>
  %ceil_1 = torch.aten.ceil %div_1 : !torch.vtensor<[21],f32> -> !torch.vtensor<[21],f32>
  %floor_1 = torch.aten.floor %div_1 : !torch.vtensor<[21],f32> -> !torch.vtensor<[21],f32>
  %where_2 = torch.aten.where.self %lt_1, %ceil_1, %floor_1 : !torch.vtensor<[21],i1>, !torch.vtensor<[21],f32>, !torch.vtensor<[21],f32> -> !torch.vtensor<[21],f32>
  %add_1 = torch.aten.add.Tensor %where_2, %cst_1, %int1_1 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[21],f32>
  %mul_2 = torch.aten.mul.Tensor %add_1, %sub_2 : !torch.vtensor<[21],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[21],f32>
  %le_2 = torch.aten.le.Tensor %mul_2, %mul_1 : !torch.vtensor<[21],f32>, !torch.vtensor<[21],f32> -> !torch.vtensor<[21],i1>
  %where_3 = torch.aten.where.self %le_2, %add_1, %where_2 : !torch.vtensor<[21],i1>, !torch.vtensor<[21],f32>, !torch.vtensor<[21],f32> -> !torch.vtensor<[21],f32>
  %int4_1 = torch.constant.int 4
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %where_3, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[21],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[21],si64>
  %cst_5 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %le_3 = torch.aten.le.Tensor %to_1, %cst_5 : !torch.vtensor<[21],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[21],i1>
  %where_4 = torch.aten.where.self %le_3, %to_1, %cst_5 : !torch.vtensor<[21],i1>, !torch.vtensor<[21],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[21],si64>
  %cst_6 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %cst_7 = torch.vtensor.literal(dense<0> : tensor<3xsi32>) : !torch.vtensor<[3],si32>
  %cst_8 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_5 = torch.aten.where.self %logical_and_1, %where_4, %cst_8 : !torch.vtensor<[21],i1>, !torch.vtensor<[21],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[21],si64>
  %list_2 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %cst_6, %list_2 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1],si32>
  %broadcast_to_1 = torch.aten.broadcast_to %view_2, %list_1 : !torch.vtensor<[1],si32>, !torch.list<int> -> !torch.vtensor<[21],si32>
  %cst_9 = torch.vtensor.literal(dense<0> : tensor<1xsi32>) : !torch.vtensor<[1],si32>
  %list_3 = torch.prim.ListConstruct %cst_7, %cst_9 : (!torch.vtensor<[3],si32>, !torch.vtensor<[1],si32>) -> !torch.list<vtensor>
  %int0_1 = torch.constant.int 0
  %cat_1 = torch.aten.cat %list_3, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4],si32>
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cat_1, %int0_1, %where_5, %broadcast_to_1, %str_1, %true_1 : !torch.vtensor<[4],si32>, !torch.int, !torch.vtensor<[21],si64>, !torch.vtensor<[21],si32>, !torch.str, !torch.bool -> !torch.vtensor<[4],si32>
  %int3_1 = torch.constant.int 3
  %slice_1 = torch.aten.slice.Tensor %scatter_reduce_1, %int0_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[4],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],si32>
  %int6_1 = torch.constant.int 6
  %0 = torch.aten.to.dtype %slice_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
