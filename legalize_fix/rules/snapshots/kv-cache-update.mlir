func.func @main(%arg0: !torch.vtensor<[2,2,4,3],f32>, %arg1: !torch.vtensor<[2,2,2,3],f32>, %arg2: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,2,4,3],f32> attributes {torch.onnx_meta.opset_version = 24 : si64} {
  %0 = torch.operator "onnx.TensorScatter"(%arg0, %arg1, %arg2) {torch.onnx.mode = "circular"} : (!torch.vtensor<[2,2,4,3],f32>, !torch.vtensor<[2,2,2,3],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,2,4,3],f32>
  return %0 : !torch.vtensor<[2,2,4,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,4,3],f32>, %arg1: !torch.vtensor<[2,2,2,3],f32>, %arg2: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,2,4,3],f32> attributes {torch.onnx_meta.opset_version = 24 : si64} {
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[1,1,4,1],si64>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int1_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg2, %list_2 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,1,1],si64>
  %sub_1 = torch.aten.sub.Tensor %view_1, %view_2, %int1_1 : !torch.vtensor<[1,1,4,1],si64>, !torch.vtensor<[2,1,1,1],si64>, !torch.int -> !torch.vtensor<[2,1,4,1],si64>
  %cst_1 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %str_1 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %sub_1, %cst_1, %str_1 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[2,1,4,1],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %sub_1, %cst_2 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],i1>
  %cst_3 = torch.vtensor.literal(dense<false> : tensor<i1>) : !torch.vtensor<[],i1>
  %logical_xor_1 = torch.aten.logical_xor %lt_1, %cst_3 : !torch.vtensor<[2,1,4,1],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[2,1,4,1],i1>
  %mul_1 = torch.aten.mul.Tensor %div_1, %cst_1 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],si64>
  %ne_1 = torch.aten.ne.Tensor %mul_1, %sub_1 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[2,1,4,1],si64> -> !torch.vtensor<[2,1,4,1],i1>
  %logical_and_1 = torch.aten.logical_and %ne_1, %logical_xor_1 : !torch.vtensor<[2,1,4,1],i1>, !torch.vtensor<[2,1,4,1],i1> -> !torch.vtensor<[2,1,4,1],i1>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_2 = torch.aten.sub.Tensor %div_1, %cst_4, %int1_1 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,1,4,1],si64>
  %where_1 = torch.aten.where.self %logical_and_1, %sub_2, %div_1 : !torch.vtensor<[2,1,4,1],i1>, !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[2,1,4,1],si64> -> !torch.vtensor<[2,1,4,1],si64>
  %mul_2 = torch.aten.mul.Tensor %where_1, %cst_1 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],si64>
  %sub_3 = torch.aten.sub.Tensor %sub_1, %mul_2, %int1_1 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[2,1,4,1],si64>, !torch.int -> !torch.vtensor<[2,1,4,1],si64>
  %ge_1 = torch.aten.ge.Tensor %sub_3, %cst_2 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],i1>
  %where_2 = torch.aten.where.self %ge_1, %sub_3, %cst_2 : !torch.vtensor<[2,1,4,1],i1>, !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],si64>
  %le_1 = torch.aten.le.Tensor %where_2, %cst_4 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],i1>
  %where_3 = torch.aten.where.self %le_1, %where_2, %cst_4 : !torch.vtensor<[2,1,4,1],i1>, !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,1,4,1],si64>
  %eq_1 = torch.aten.eq.Tensor %sub_3, %where_3 : !torch.vtensor<[2,1,4,1],si64>, !torch.vtensor<[2,1,4,1],si64> -> !torch.vtensor<[2,1,4,1],i1>
  %int3_1 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int2_1, %int2_1, %int4_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %where_3, %list_3 : !torch.vtensor<[2,1,4,1],si64>, !torch.list<int> -> !torch.vtensor<[2,2,4,3],si64>
  %false_1 = torch.constant.bool false
  %gather_1 = torch.aten.gather %arg1, %int2_1, %broadcast_to_1, %false_1 : !torch.vtensor<[2,2,2,3],f32>, !torch.int, !torch.vtensor<[2,2,4,3],si64>, !torch.bool -> !torch.vtensor<[2,2,4,3],f32>
  %0 = torch.aten.where.self %eq_1, %gather_1, %arg0 : !torch.vtensor<[2,1,4,1],i1>, !torch.vtensor<[2,2,4,3],f32>, !torch.vtensor<[2,2,4,3],f32> -> !torch.vtensor<[2,2,4,3],f32>
  return %0 : !torch.vtensor<[2,2,4,3],f32>
}
