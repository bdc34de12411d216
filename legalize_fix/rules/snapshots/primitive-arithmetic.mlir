func.func @main(%arg0: !torch.vtensor<[16],si32>, %arg1: !torch.vtensor<[16],si32>) -> !torch.vtensor<[16],si32> {
  %0 = torch.operator "torch.prims.div"(%arg0, %arg1) : (!torch.vtensor<[16],si32>, !torch.vtensor<[16],si32>) -> !torch.vtensor<[16],si32>
  return %0 : !torch.vtensor<[16],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],si32>, %arg1: !torch.vtensor<[16],si32>) -> !torch.vtensor<[16],si32> {
  %str_1 = torch.constant.str "trunc"
  %0 = torch.aten.div.Tensor_mode %arg0, %arg1, %str_1 : !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32>, !torch.str -> !torch.vtensor<[16],si32>
  return %0 : !torch.vtensor<[16],si32>
}
