func.func @main(%arg0: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4],si64> {
  %none = torch.constant.none
  %int0 = torch.constant.int 0
  %one = torch.vtensor.literal(dense<1> : tensor<4xsi64>) : !torch.vtensor<[4],si64>
  %1 = torch.aten.mul.Tensor %arg0, %one : !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],si64>
  %0 = torch.aten.cumsum %1, %int0, %none : !torch.vtensor<[4],si64>, !torch.int, !torch.none -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],si32>) -> !torch.vtensor<[4],si32> {
  %int0 = torch.constant.int 0
  %one = torch.vtensor.literal(dense<1> : tensor<4xsi32>) : !torch.vtensor<[4],si32>
  %1 = torch.aten.mul.Tensor %arg0, %one : !torch.vtensor<[4],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
  %int3_1 = torch.constant.int 3
  %0 = torch.aten.cumsum %1, %int0, %int3_1 : !torch.vtensor<[4],si32>, !torch.int, !torch.int -> !torch.vtensor<[4],si32>
  return %0 : !torch.vtensor<[4],si32>
}
