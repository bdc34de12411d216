func.func @main(%arg0: !torch.vtensor<[8],ui8>, %arg1: !torch.vtensor<[8],ui8>) -> !torch.vtensor<[8],ui8> attributes {torch.onnx_meta.opset_version = 28 : si64} {
  %0 = torch.operator "onnx.BitShift"(%arg0, %arg1) {torch.onnx.direction = "RIGHT"} : (!torch.vtensor<[8],ui8>, !torch.vtensor<[8],ui8>) -> !torch.vtensor<[8],ui8>
  return %0 : !torch.vtensor<[8],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],ui8>, %arg1: !torch.vtensor<[8],ui8>) -> !torch.vtensor<[8],ui8> attributes {torch.onnx_meta.opset_version = 28 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %ge_1 = torch.aten.ge.Tensor %arg1, %cst_1 : !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8> -> !torch.vtensor<[8],i1>
  %cst_2 = torch.vtensor.literal(dense<8> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_2 : !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8> -> !torch.vtensor<[8],i1>
  %logical_and_1 = torch.aten.logical_and %ge_1, %lt_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %cst_3 = torch.vtensor.literal(dense<1> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si32>
  %to_2 = torch.aten.to.dtype %cst_3, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %to_1, %to_2 : !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],si32>
  %int0_1 = torch.constant.int 0
  %to_3 = torch.aten.to.dtype %bitwise_right_shift_1, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],ui8>
  %cst_4 = torch.vtensor.literal(dense<127> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %to_3, %cst_4 : !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8> -> !torch.vtensor<[8],ui8>
  %eq_1 = torch.aten.eq.Tensor %arg1, %cst_1 : !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8> -> !torch.vtensor<[8],i1>
  %ne_1 = torch.aten.ne.Tensor %arg1, %cst_1 : !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8> -> !torch.vtensor<[8],i1>
  %logical_and_2 = torch.aten.logical_and %logical_and_1, %ne_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg1, %cst_3, %int1_1 : !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8>, !torch.int -> !torch.vtensor<[8],ui8>
  %cst_5 = torch.vtensor.literal(dense<7> : tensor<ui8>) : !torch.vtensor<[],ui8>
  %where_1 = torch.aten.where.self %logical_and_2, %sub_1, %cst_5 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],ui8>, !torch.vtensor<[],ui8> -> !torch.vtensor<[8],ui8>
  %to_4 = torch.aten.to.dtype %bitwise_and_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si32>
  %to_5 = torch.aten.to.dtype %where_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si32>
  %bitwise_right_shift_2 = torch.aten.bitwise_right_shift.Tensor %to_4, %to_5 : !torch.vtensor<[8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[8],si32>
  %to_6 = torch.aten.to.dtype %bitwise_right_shift_2, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],ui8>
  %0 = torch.aten.where.self %eq_1, %arg0, %to_6 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],ui8>, !torch.vtensor<[8],ui8> -> !torch.vtensor<[8],ui8>
  return %0 : !torch.vtensor<[8],ui8>
}
