func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> {
  %str = torch.constant.str "linalg.inv"
  %true = torch.constant.bool true
  torch.operator "torch.aten._linalg_check_errors"(%arg0, %str, %true) : (!torch.vtensor<[],si32>, !torch.str, !torch.bool) -> ()
  return %arg0 : !torch.vtensor<[],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[],si32>) -> !torch.vtensor<[],si32> {
  return %arg0 : !torch.vtensor<[],si32>
}
