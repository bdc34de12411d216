func.func @main(%arg0: !torch.vtensor<[2,5],ui8>) -> !torch.vtensor<[2,13],ui8> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<13> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %1 = torch.operator "onnx.Unpack"(%arg0, %0) {torch.onnx.bits = 3 : si64} : (!torch.vtensor<[2,5],ui8>, !torch.vtensor<[],si64>) -> !torch.vtensor<[2,13],ui8>
  return %1 : !torch.vtensor<[2,13],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],ui8>) -> !torch.vtensor<[2,13],ui8> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,5],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,5],si32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %to_1, %list_1, %int0_1 : !torch.vtensor<[2,5],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,6],si32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %constant_pad_nd_1, %list_2 : !torch.vtensor<[2,6],si32>, !torch.list<int> -> !torch.vtensor<[2,2,3],si32>
  %cst_1 = torch.vtensor.literal(dense<[0, 0, 0, 1, 1, 1, 2, 2]> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %int4_1 = torch.constant.int 4
  %to_2 = torch.aten.to.dtype %cst_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si64>
  %index_select_1 = torch.aten.index_select %view_1, %int2_1, %to_2 : !torch.vtensor<[2,2,3],si32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[2,2,8],si32>
  %cst_2 = torch.vtensor.literal(dense<[0, 3, 6, 1, 4, 7, 2, 5]> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %cst_3 = torch.vtensor.literal(dense<[7, 7, 3, 7, 7, 1, 7, 7]> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %cst_4 = torch.vtensor.literal(dense<0> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %index_select_1, %cst_2 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[2,2,8],si32>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %bitwise_right_shift_1, %cst_3 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[2,2,8],si32>
  %bitwise_left_shift_1 = torch.aten.bitwise_left_shift.Tensor %bitwise_and_1, %cst_4 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[2,2,8],si32>
  %cst_5 = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 2, 0, 0]> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %to_3 = torch.aten.to.dtype %cst_5, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si64>
  %index_select_2 = torch.aten.index_select %view_1, %int2_1, %to_3 : !torch.vtensor<[2,2,3],si32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[2,2,8],si32>
  %cst_6 = torch.vtensor.literal(dense<[0, 0, 1, 0, 0, 3, 0, 0]> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %cst_7 = torch.vtensor.literal(dense<[0, 0, 2, 0, 0, 1, 0, 0]> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %bitwise_right_shift_2 = torch.aten.bitwise_right_shift.Tensor %index_select_2, %cst_4 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[2,2,8],si32>
  %bitwise_and_2 = torch.aten.bitwise_and.Tensor %bitwise_right_shift_2, %cst_6 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[2,2,8],si32>
  %bitwise_left_shift_2 = torch.aten.bitwise_left_shift.Tensor %bitwise_and_2, %cst_7 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[2,2,8],si32>
  %bitwise_or_1 = torch.aten.bitwise_or.Tensor %bitwise_left_shift_1, %bitwise_left_shift_2 : !torch.vtensor<[2,2,8],si32>, !torch.vtensor<[2,2,8],si32> -> !torch.vtensor<[2,2,8],si32>
  %int16_1 = torch.constant.int 16
  %list_3 = torch.prim.ListConstruct %int2_1, %int16_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %bitwise_or_1, %list_3 : !torch.vtensor<[2,2,8],si32>, !torch.list<int> -> !torch.vtensor<[2,16],si32>
  %int13_1 = torch.constant.int 13
  %slice_1 = torch.aten.slice.Tensor %view_2, %int1_1, %int0_1, %int13_1, %int1_1 : !torch.vtensor<[2,16],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,13],si32>
  %1 = torch.aten.to.dtype %slice_1, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,13],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,13],ui8>
  return %1 : !torch.vtensor<[2,13],ui8>
}
