func.func @main(%arg0: !torch.vtensor<[?,5],f32>, %arg1: !torch.vtensor<[?],si64>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> {
  %int1 = torch.constant.int 1
  %int-100 = torch.constant.int -100
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %0 = torch.aten.cross_entropy_loss %arg0, %arg1, %arg2, %int1, %int-100, %float1.000000e-01 : !torch.vtensor<[?,5],f32>, !torch.vtensor<[?],si64>, !torch.vtensor<[5],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,5],f32>, %arg1: !torch.vtensor<[?],si64>, %arg2: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[?,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[?,1],f32>
  %abs_1 = torch.aten.abs %amax_1 : !torch.vtensor<[?,1],f32> -> !torch.vtensor<[?,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[?,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?,1],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %lt_1, %amax_1, %cst_2 : !torch.vtensor<[?,1],i1>, !torch.vtensor<[?,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?,1],f32>
  %sub_1 = torch.aten.sub.Tensor %arg0, %where_1, %int1_1 : !torch.vtensor<[?,5],f32>, !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?,5],f32>
  %exp_1 = torch.aten.exp %sub_1 : !torch.vtensor<[?,5],f32> -> !torch.vtensor<[?,5],f32>
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %exp_1, %list_1, %true_1, %none_1 : !torch.vtensor<[?,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[?,1],f32>
  %eq_1 = torch.aten.eq.Tensor %sum_1, %cst_1 : !torch.vtensor<[?,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?,1],i1>
  %log_1 = torch.aten.log %sum_1 : !torch.vtensor<[?,1],f32> -> !torch.vtensor<[?,1],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %eq_1, %cst_3, %log_1 : !torch.vtensor<[?,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[?,1],f32> -> !torch.vtensor<[?,1],f32>
  %sub_2 = torch.aten.sub.Tensor %sub_1, %where_2, %int1_1 : !torch.vtensor<[?,5],f32>, !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?,5],f32>
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,5],f32>, !torch.int -> !torch.int
  %list_2 = torch.prim.ListConstruct %size_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[?],si64>, !torch.list<int> -> !torch.vtensor<[?],si64>
  %cst_4 = torch.vtensor.literal(dense<-100> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_2 = torch.aten.eq.Tensor %view_1, %cst_4 : !torch.vtensor<[?],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[?],i1>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_3 = torch.aten.where.self %eq_2, %cst_5, %view_1 : !torch.vtensor<[?],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[?],si64> -> !torch.vtensor<[?],si64>
  %index_select_1 = torch.aten.index_select %arg2, %int0_1, %where_3 : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[?],si64> -> !torch.vtensor<[?],f32>
  %unsqueeze_1 = torch.aten.unsqueeze %where_3, %int1_1 : !torch.vtensor<[?],si64>, !torch.int -> !torch.vtensor<[?,1],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %sub_2, %int1_1, %unsqueeze_1, %false_1 : !torch.vtensor<[?,5],f32>, !torch.int, !torch.vtensor<[?,1],si64>, !torch.bool -> !torch.vtensor<[?,1],f32>
  %squeeze_1 = torch.aten.squeeze.dim %gather_1, %int1_1 : !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?],f32>
  %mul_1 = torch.aten.mul.Tensor %squeeze_1, %index_select_1 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %cst_6 = torch.vtensor.literal(dense<0.9> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %cst_6 : !torch.vtensor<[?],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?],f32>
  %int5_1 = torch.constant.int 5
  %list_3 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg2, %list_3 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %mul_3 = torch.aten.mul.Tensor %sub_2, %view_2 : !torch.vtensor<[?,5],f32>, !torch.vtensor<[1,5],f32> -> !torch.vtensor<[?,5],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_3, %list_1, %true_1, %none_1 : !torch.vtensor<[?,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[?,1],f32>
  %squeeze_2 = torch.aten.squeeze.dim %sum_2, %int1_1 : !torch.vtensor<[?,1],f32>, !torch.int -> !torch.vtensor<[?],f32>
  %cst_7 = torch.vtensor.literal(dense<5.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %squeeze_2, %cst_7 : !torch.vtensor<[?],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?],f32>
  %cst_8 = torch.vtensor.literal(dense<0.1> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %div_1, %cst_8 : !torch.vtensor<[?],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?],f32>
  %add_1 = torch.aten.add.Tensor %mul_2, %mul_4, %int1_1 : !torch.vtensor<[?],f32>, !torch.vtensor<[?],f32>, !torch.int -> !torch.vtensor<[?],f32>
  %where_4 = torch.aten.where.self %eq_2, %cst_2, %index_select_1 : !torch.vtensor<[?],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %list_4 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %sum_3 = torch.aten.sum.dim_IntList %where_4, %list_4, %true_1, %none_1 : !torch.vtensor<[?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_5 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_3 = torch.aten.view %sum_3, %list_5 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_9 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_5 = torch.aten.mul.Tensor %add_1, %cst_9 : !torch.vtensor<[?],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[?],f32>
  %where_5 = torch.aten.where.self %eq_2, %cst_2, %mul_5 : !torch.vtensor<[?],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[?],f32> -> !torch.vtensor<[?],f32>
  %sum_4 = torch.aten.sum.dim_IntList %where_5, %list_4, %true_1, %none_1 : !torch.vtensor<[?],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %view_4 = torch.aten.view %sum_4, %list_5 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_4, %view_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
