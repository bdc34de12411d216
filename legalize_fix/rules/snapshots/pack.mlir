func.func @main(%arg0: !torch.vtensor<[2,11],ui8>) -> !torch.vtensor<[2,3],ui8> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %0 = torch.operator "onnx.Pack"(%arg0) {torch.onnx.group_size = 5 : si64, torch.onnx.radix = 3 : si64} : (!torch.vtensor<[2,11],ui8>) -> !torch.vtensor<[2,3],ui8>
  return %0 : !torch.vtensor<[2,3],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,11],ui8>) -> !torch.vtensor<[2,3],ui8> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,11],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,11],si32>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int0_1, %int4_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %to_1, %list_1, %int0_1 : !torch.vtensor<[2,11],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,15],si32>
  %int2_1 = torch.constant.int 2
  %int5_1 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %constant_pad_nd_1, %list_2 : !torch.vtensor<[2,15],si32>, !torch.list<int> -> !torch.vtensor<[2,3,5],si32>
  %cst_1 = torch.vtensor.literal(dense<[1, 3, 9, 27, 81]> : tensor<5xsi32>) : !torch.vtensor<[5],si32>
  %mul_1 = torch.aten.mul.Tensor %view_1, %cst_1 : !torch.vtensor<[2,3,5],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[2,3,5],si32>
  %to_2 = torch.aten.to.dtype %mul_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3,5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,5],si64>
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %to_2, %list_3, %true_1, %none_1 : !torch.vtensor<[2,3,5],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1],si64>
  %list_4 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[2,3,1],si64>, !torch.list<int> -> !torch.vtensor<[2,3],si64>
  %to_3 = torch.aten.to.dtype %view_2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],si32>
  %int1_1 = torch.constant.int 1
  %list_5 = torch.prim.ListConstruct %int2_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %to_3, %list_5 : !torch.vtensor<[2,3],si32>, !torch.list<int> -> !torch.vtensor<[2,3,1],si32>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<1xsi32>) : !torch.vtensor<[1],si32>
  %cst_3 = torch.vtensor.literal(dense<255> : tensor<1xsi32>) : !torch.vtensor<[1],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %view_3, %cst_2 : !torch.vtensor<[2,3,1],si32>, !torch.vtensor<[1],si32> -> !torch.vtensor<[2,3,1],si32>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %bitwise_right_shift_1, %cst_3 : !torch.vtensor<[2,3,1],si32>, !torch.vtensor<[1],si32> -> !torch.vtensor<[2,3,1],si32>
  %bitwise_left_shift_1 = torch.aten.bitwise_left_shift.Tensor %bitwise_and_1, %cst_2 : !torch.vtensor<[2,3,1],si32>, !torch.vtensor<[1],si32> -> !torch.vtensor<[2,3,1],si32>
  %view_4 = torch.aten.view %bitwise_left_shift_1, %list_4 : !torch.vtensor<[2,3,1],si32>, !torch.list<int> -> !torch.vtensor<[2,3],si32>
  %0 = torch.aten.to.dtype %view_4, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],ui8>
  return %0 : !torch.vtensor<[2,3],ui8>
}
