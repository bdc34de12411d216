func.func @main(%arg0: !torch.vtensor<[2,4096],ui8>, %arg1: !torch.vtensor<[4096,3],ui8>, %arg2: !torch.vtensor<[],ui8>, %arg3: !torch.vtensor<[3],ui8>) -> !torch.vtensor<[2,3],si32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.MatMulInteger"(%arg0, %arg1, %arg2, %arg3) : (!torch.vtensor<[2,4096],ui8>, !torch.vtensor<[4096,3],ui8>, !torch.vtensor<[],ui8>, !torch.vtensor<[3],ui8>) -> !torch.vtensor<[2,3],si32>
  return %0 : !torch.vtensor<[2,3],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,4096],ui8>, %arg1: !torch.vtensor<[4096,3],ui8>, %arg2: !torch.vtensor<[],ui8>, %arg3: !torch.vtensor<[3],ui8>) -> !torch.vtensor<[2,3],si32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %to_2 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,4096],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4096],si32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_2, %to_1, %int1_1 : !torch.vtensor<[2,4096],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[2,4096],si32>
  %to_3 = torch.aten.to.dtype %arg3, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],si32>
  %to_4 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4096,3],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4096,3],si32>
  %sub_2 = torch.aten.sub.Tensor %to_4, %to_3, %int1_1 : !torch.vtensor<[4096,3],si32>, !torch.vtensor<[3],si32>, !torch.int -> !torch.vtensor<[4096,3],si32>
  %0 = torch.aten.matmul %sub_1, %sub_2 : !torch.vtensor<[2,4096],si32>, !torch.vtensor<[4096,3],si32> -> !torch.vtensor<[2,3],si32>
  return %0 : !torch.vtensor<[2,3],si32>
}
