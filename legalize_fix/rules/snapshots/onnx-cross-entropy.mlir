func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4],si64>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0:2 = torch.operator "onnx.SoftmaxCrossEntropyLoss"(%arg0, %arg1, %arg2) {torch.onnx.ignore_index = -100 : si64} : (!torch.vtensor<[4,5],f32>, !torch.vtensor<[4],si64>, !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>)
  return %0#0, %0#1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4],si64>, %arg2: !torch.vtensor<[5],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1],f32>
  %abs_1 = torch.aten.abs %amax_1 : !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %lt_1, %amax_1, %cst_2 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],f32>
  %sub_1 = torch.aten.sub.Tensor %arg0, %where_1, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,1],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %exp_1 = torch.aten.exp %sub_1 : !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %exp_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %eq_1 = torch.aten.eq.Tensor %sum_1, %cst_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %log_1 = torch.aten.log %sum_1 : !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %eq_1, %cst_3, %log_1 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %sub_2 = torch.aten.sub.Tensor %sub_1, %where_2, %int1_1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,1],f32>, !torch.int -> !torch.vtensor<[4,5],f32>
  %cst_4 = torch.vtensor.literal(dense<-100> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_2 = torch.aten.eq.Tensor %arg1, %cst_4 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_3 = torch.aten.where.self %eq_2, %cst_5, %arg1 : !torch.vtensor<[4],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],si64>
  %int0_1 = torch.constant.int 0
  %index_select_1 = torch.aten.index_select %arg2, %int0_1, %where_3 : !torch.vtensor<[5],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_3, %list_2 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %sub_2, %int1_1, %view_1, %false_1 : !torch.vtensor<[4,5],f32>, !torch.int, !torch.vtensor<[4,1],si64>, !torch.bool -> !torch.vtensor<[4,1],f32>
  %list_3 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %gather_1, %list_3 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %mul_1 = torch.aten.mul.Tensor %view_2, %index_select_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %where_4 = torch.aten.where.self %eq_2, %cst_2, %index_select_1 : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %list_4 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %sum_2 = torch.aten.sum.dim_IntList %where_4, %list_4, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_5 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_3 = torch.aten.view %sum_2, %list_5 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_6 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %cst_6 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %where_5 = torch.aten.where.self %eq_2, %cst_2, %mul_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %sum_3 = torch.aten.sum.dim_IntList %where_5, %list_4, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %view_4 = torch.aten.view %sum_3, %list_5 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_4, %view_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0#0, %sub_2 : !torch.vtensor<[],f32>, !torch.vtensor<[4,5],f32>
}
