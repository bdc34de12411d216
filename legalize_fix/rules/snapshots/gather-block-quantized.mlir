func.func @main(%arg0: !torch.vtensor<[3,16],ui8>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[2,32],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.GatherBlockQuantized"(%arg0, %arg1, %arg2) {torch.onnx.block_size = 16 : si64} : (!torch.vtensor<[3,16],ui8>, !torch.vtensor<[2],si64>, !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[2,32],f32>
  return %0 : !torch.vtensor<[2,32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,16],ui8>, %arg1: !torch.vtensor<[2],si64>, %arg2: !torch.vtensor<[3,2],f32>) -> !torch.vtensor<[2,32],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %cst_2 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %int0_1 = torch.constant.int 0
  %index_select_1 = torch.aten.index_select %arg0, %int0_1, %where_1 : !torch.vtensor<[3,16],ui8>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,16],ui8>
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %index_select_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,16],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,16],si32>
  %int2_1 = torch.constant.int 2
  %int16_1 = torch.constant.int 16
  %list_1 = torch.prim.ListConstruct %int2_1, %int16_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %to_1, %list_1 : !torch.vtensor<[2,16],si32>, !torch.list<int> -> !torch.vtensor<[2,16,1],si32>
  %cst_3 = torch.vtensor.literal(dense<[0, 4]> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %cst_4 = torch.vtensor.literal(dense<15> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %view_1, %cst_3 : !torch.vtensor<[2,16,1],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2,16,2],si32>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %bitwise_right_shift_1, %cst_4 : !torch.vtensor<[2,16,2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2,16,2],si32>
  %bitwise_left_shift_1 = torch.aten.bitwise_left_shift.Tensor %bitwise_and_1, %cst_5 : !torch.vtensor<[2,16,2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[2,16,2],si32>
  %int32_1 = torch.constant.int 32
  %list_2 = torch.prim.ListConstruct %int2_1, %int32_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %bitwise_left_shift_1, %list_2 : !torch.vtensor<[2,16,2],si32>, !torch.list<int> -> !torch.vtensor<[2,32],si32>
  %index_select_2 = torch.aten.index_select %arg2, %int0_1, %where_1 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,2],f32>
  %list_3 = torch.prim.ListConstruct %int2_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %index_select_2, %list_3 : !torch.vtensor<[2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,1],f32>
  %list_4 = torch.prim.ListConstruct %int2_1, %int2_1, %int16_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_3, %list_4 : !torch.vtensor<[2,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2,2,16],f32>
  %view_4 = torch.aten.view %broadcast_to_1, %list_2 : !torch.vtensor<[2,2,16],f32>, !torch.list<int> -> !torch.vtensor<[2,32],f32>
  %cst_6 = torch.vtensor.literal(dense<8> : tensor<si32>) : !torch.vtensor<[],si32>
  %sub_1 = torch.aten.sub.Tensor %view_2, %cst_6, %int1_1 : !torch.vtensor<[2,32],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[2,32],si32>
  %int6_1 = torch.constant.int 6
  %to_2 = torch.aten.to.dtype %sub_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,32],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,32],f32>
  %0 = torch.aten.mul.Tensor %to_2, %view_4 : !torch.vtensor<[2,32],f32>, !torch.vtensor<[2,32],f32> -> !torch.vtensor<[2,32],f32>
  return %0 : !torch.vtensor<[2,32],f32>
}
