func.func @main(%arg0: !torch.vtensor<[8],si32>, %arg1: !torch.vtensor<[8],si32>) -> !torch.vtensor<[8],si32> {
  %0 = torch.operator "torch.aten.__lshift__.Tensor"(%arg0, %arg1) : (!torch.vtensor<[8],si32>, !torch.vtensor<[8],si32>) -> !torch.vtensor<[8],si32>
  return %0 : !torch.vtensor<[8],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],si32>, %arg1: !torch.vtensor<[8],si32>) -> !torch.vtensor<[8],si32> {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %ge_1 = torch.aten.ge.Tensor %arg1, %cst_1 : !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],i1>
  %cst_2 = torch.vtensor.literal(dense<32> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_2 : !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],i1>
  %logical_and_1 = torch.aten.logical_and %ge_1, %lt_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %where_1 = torch.aten.where.self %logical_and_1, %arg1, %cst_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],si32>
  %bitwise_left_shift_1 = torch.aten.bitwise_left_shift.Tensor %arg0, %where_1 : !torch.vtensor<[8],si32>, !torch.vtensor<[8],si32> -> !torch.vtensor<[8],si32>
  %0 = torch.aten.where.self %logical_and_1, %bitwise_left_shift_1, %cst_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],si32>
  return %0 : !torch.vtensor<[8],si32>
}
