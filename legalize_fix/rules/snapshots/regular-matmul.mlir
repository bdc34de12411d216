func.func @main(%arg0: !torch.vtensor<[17,8],si8>, %arg1: !torch.vtensor<[8,8],si8>) -> !torch.vtensor<[17,8],si32> {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[17,8],si8>, !torch.vtensor<[8,8],si8> -> !torch.vtensor<[17,8],si32>
  return %0 : !torch.vtensor<[17,8],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[17,8],si8>, %arg1: !torch.vtensor<[8,8],si8>) -> !torch.vtensor<[17,8],si32> {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[17,8],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[17,8],si32>
  %to_2 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8,8],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8,8],si32>
  %0 = torch.aten.matmul %to_1, %to_2 : !torch.vtensor<[17,8],si32>, !torch.vtensor<[8,8],si32> -> !torch.vtensor<[17,8],si32>
  return %0 : !torch.vtensor<[17,8],si32>
}
