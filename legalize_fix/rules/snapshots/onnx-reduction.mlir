func.func @main(%arg0: !torch.vtensor<[2,3,4],f16>) -> !torch.vtensor<[3],f16> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[0, -1]> : tensor<2xsi64>} : () -> !torch.vtensor<[2],si64>
  %1 = torch.operator "onnx.ReduceLogSumExp"(%arg0, %0) {torch.onnx.keepdims = 0 : si64} : (!torch.vtensor<[2,3,4],f16>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[3],f16>
  return %1 : !torch.vtensor<[3],f16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f16>) -> !torch.vtensor<[3],f16> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3,4],f16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %to_1, %list_1, %true_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,1],f32>
  %abs_1 = torch.aten.abs %amax_1 : !torch.vtensor<[1,3,1],f32> -> !torch.vtensor<[1,3,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[1,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3,1],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %lt_1, %amax_1, %cst_2 : !torch.vtensor<[1,3,1],i1>, !torch.vtensor<[1,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3,1],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_1, %where_1, %int1_1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[1,3,1],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %exp_1 = torch.aten.exp %sub_1 : !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  %sum_1 = torch.aten.sum.dim_IntList %exp_1, %list_1, %true_1, %none_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,1],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %log_1 = torch.aten.log %view_1 : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %view_2 = torch.aten.view %where_1, %list_2 : !torch.vtensor<[1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %add_1 = torch.aten.add.Tensor %log_1, %view_2, %int1_1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  %int5_1 = torch.constant.int 5
  %1 = torch.aten.to.dtype %add_1, %int5_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f16>
  return %1 : !torch.vtensor<[3],f16>
}
