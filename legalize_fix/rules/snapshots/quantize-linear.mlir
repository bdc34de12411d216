func.func @main(%arg0: !torch.vtensor<[512],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],ui8>) -> !torch.vtensor<[512],ui8> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.QuantizeLinear"(%arg0, %arg1, %arg2) : (!torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[512],ui8>
  return %0 : !torch.vtensor<[512],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[512],f32>, %arg1: !torch.vtensor<[],f32>, %arg2: !torch.vtensor<[],ui8>) -> !torch.vtensor<[512],ui8> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %div_1 = torch.aten.div.Tensor %arg0, %arg1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %cst_1 = torch.vtensor.literal(dense<4097.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %div_1, %cst_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %mul_1, %div_1, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %sub_2 = torch.aten.sub.Tensor %mul_1, %sub_1, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %sub_3 = torch.aten.sub.Tensor %div_1, %sub_2, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %mul_2 = torch.aten.mul.Tensor %arg1, %cst_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %sub_4 = torch.aten.sub.Tensor %mul_2, %arg1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %sub_5 = torch.aten.sub.Tensor %mul_2, %sub_4, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %sub_6 = torch.aten.sub.Tensor %arg1, %sub_5, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %sub_2, %sub_5 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %sub_7 = torch.aten.sub.Tensor %arg0, %mul_3, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %mul_4 = torch.aten.mul.Tensor %sub_2, %sub_6 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %sub_8 = torch.aten.sub.Tensor %sub_7, %mul_4, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %mul_5 = torch.aten.mul.Tensor %sub_3, %sub_5 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %sub_9 = torch.aten.sub.Tensor %sub_8, %mul_5, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %mul_6 = torch.aten.mul.Tensor %sub_3, %sub_6 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %sub_10 = torch.aten.sub.Tensor %sub_9, %mul_6, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %div_2 = torch.aten.div.Tensor %sub_10, %arg1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %abs_1 = torch.aten.abs %div_2 : !torch.vtensor<[512],f32> -> !torch.vtensor<[512],f32>
  %cst_2 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_2 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %add_1 = torch.aten.add.Tensor %div_1, %div_2, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %div_1 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],f32>
  %round_1 = torch.aten.round %where_1 : !torch.vtensor<[512],f32> -> !torch.vtensor<[512],f32>
  %cst_3 = torch.vtensor.literal(dense<255> : tensor<si32>) : !torch.vtensor<[],si32>
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %to_1, %cst_3 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],si32>
  %int6_1 = torch.constant.int 6
  %to_2 = torch.aten.to.dtype %bitwise_and_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %round_1, %to_2, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %cst_4 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_2, %cst_4 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %ne_1 = torch.aten.ne.Tensor %add_2, %add_2 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],i1> -> !torch.vtensor<[512],i1>
  %where_2 = torch.aten.where.self %logical_or_1, %add_2, %cst_4 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %cst_5 = torch.vtensor.literal(dense<255.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %where_2, %cst_5 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %ne_2 = torch.aten.ne.Tensor %where_2, %where_2 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  %logical_or_2 = torch.aten.logical_or %le_1, %ne_2 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],i1> -> !torch.vtensor<[512],i1>
  %where_3 = torch.aten.where.self %logical_or_2, %where_2, %cst_5 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %to_3 = torch.aten.to.dtype %where_3, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[512],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512],si32>
  %int0_1 = torch.constant.int 0
  %0 = torch.aten.to.dtype %to_3, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[512],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512],ui8>
  return %0 : !torch.vtensor<[512],ui8>
}
