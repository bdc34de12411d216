func.func @main(%arg0: !torch.vtensor<[8],si32>) -> !torch.vtensor<[8],si32> {
  %int5 = torch.constant.int 5
  %0 = torch.operator "torch.aten.bitwise_xor.Scalar"(%arg0, %int5) : (!torch.vtensor<[8],si32>, !torch.int) -> !torch.vtensor<[8],si32>
  return %0 : !torch.vtensor<[8],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],si32>) -> !torch.vtensor<[8],si32> {
  %cst_1 = torch.vtensor.literal(dense<5> : tensor<si32>) : !torch.vtensor<[],si32>
  %0 = torch.aten.bitwise_xor.Tensor %arg0, %cst_1 : !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],si32>
  return %0 : !torch.vtensor<[8],si32>
}
