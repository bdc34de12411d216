func.func @main(%arg0: !torch.vtensor<[2,64],f32>, %arg1: !torch.vtensor<[3,2,16],ui8>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.MatMulNBits"(%arg0, %arg1, %arg2) {torch.onnx.K = 64 : si64, torch.onnx.N = 3 : si64, torch.onnx.bits = 4 : si64, torch.onnx.block_size = 32 : si64} : (!torch.vtensor<[2,64],f32>, !torch.vtensor<[3,2,16],ui8>, !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,64],f32>, %arg1: !torch.vtensor<[3,2,16],ui8>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int3_1 = torch.constant.int 3
  %int32_1 = torch.constant.int 32
  %list_1 = torch.prim.ListConstruct %int3_1, %int32_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[3,2,16],ui8>, !torch.list<int> -> !torch.vtensor<[3,32],ui8>
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,32],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,32],si32>
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int3_1, %int32_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %to_1, %list_2 : !torch.vtensor<[3,32],si32>, !torch.list<int> -> !torch.vtensor<[3,32,1],si32>
  %cst_1 = torch.vtensor.literal(dense<[0, 4]> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %cst_2 = torch.vtensor.literal(dense<15> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %bitwise_right_shift_1 = torch.aten.bitwise_right_shift.Tensor %view_2, %cst_1 : !torch.vtensor<[3,32,1],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[3,32,2],si32>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %bitwise_right_shift_1, %cst_2 : !torch.vtensor<[3,32,2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[3,32,2],si32>
  %bitwise_left_shift_1 = torch.aten.bitwise_left_shift.Tensor %bitwise_and_1, %cst_3 : !torch.vtensor<[3,32,2],si32>, !torch.vtensor<[2],si32> -> !torch.vtensor<[3,32,2],si32>
  %int64_1 = torch.constant.int 64
  %list_3 = torch.prim.ListConstruct %int3_1, %int64_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %bitwise_left_shift_1, %list_3 : !torch.vtensor<[3,32,2],si32>, !torch.list<int> -> !torch.vtensor<[3,64],si32>
  %int2_1 = torch.constant.int 2
  %list_4 = torch.prim.ListConstruct %int3_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %arg2, %list_4 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %list_5 = torch.prim.ListConstruct %int3_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %view_4, %list_5 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,1],f32>
  %list_6 = torch.prim.ListConstruct %int3_1, %int2_1, %int32_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_5, %list_6 : !torch.vtensor<[3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[3,2,32],f32>
  %view_6 = torch.aten.view %broadcast_to_1, %list_3 : !torch.vtensor<[3,2,32],f32>, !torch.list<int> -> !torch.vtensor<[3,64],f32>
  %cst_4 = torch.vtensor.literal(dense<8> : tensor<si32>) : !torch.vtensor<[],si32>
  %sub_1 = torch.aten.sub.Tensor %view_3, %cst_4, %int1_1 : !torch.vtensor<[3,64],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[3,64],si32>
  %int6_1 = torch.constant.int 6
  %to_2 = torch.aten.to.dtype %sub_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,64],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,64],f32>
  %mul_1 = torch.aten.mul.Tensor %to_2, %view_6 : !torch.vtensor<[3,64],f32>, !torch.vtensor<[3,64],f32> -> !torch.vtensor<[3,64],f32>
  %int0_1 = torch.constant.int 0
  %list_7 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %mul_1, %list_7 : !torch.vtensor<[3,64],f32>, !torch.list<int> -> !torch.vtensor<[64,3],f32>
  %0 = torch.aten.matmul %arg0, %permute_1 : !torch.vtensor<[2,64],f32>, !torch.vtensor<[64,3],f32> -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
