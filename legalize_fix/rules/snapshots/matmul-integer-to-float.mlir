func.func @main(%arg0: !torch.vtensor<[3,9],ui8>, %arg1: !torch.vtensor<[9,4],si8>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[],ui8>) -> !torch.vtensor<[3,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.MatMulIntegerToFloat"(%arg0, %arg1, %arg2, %arg3, %arg4) : (!torch.vtensor<[3,9],ui8>, !torch.vtensor<[9,4],si8>, !torch.vtensor<[],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,9],ui8>, %arg1: !torch.vtensor<[9,4],si8>, %arg2: !torch.vtensor<[],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[],ui8>) -> !torch.vtensor<[3,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg4, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %to_2 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,9],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,9],si32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_2, %to_1, %int1_1 : !torch.vtensor<[3,9],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[3,9],si32>
  %to_3 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[9,4],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9,4],si32>
  %matmul_1 = torch.aten.matmul %sub_1, %to_3 : !torch.vtensor<[3,9],si32>, !torch.vtensor<[9,4],si32> -> !torch.vtensor<[3,4],si32>
  %int6_1 = torch.constant.int 6
  %to_4 = torch.aten.to.dtype %matmul_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],f32>
  %mul_1 = torch.aten.mul.Tensor %arg2, %arg3 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %0 = torch.aten.mul.Tensor %to_4, %mul_1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
