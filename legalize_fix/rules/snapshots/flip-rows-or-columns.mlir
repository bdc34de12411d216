func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,6],bf16> {
  %0 = torch.aten.fliplr %arg0 : !torch.vtensor<[2,3,6],bf16> -> !torch.vtensor<[2,3,6],bf16>
  return %0 : !torch.vtensor<[2,3,6],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,6],bf16> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.flip %arg0, %list_1 : !torch.vtensor<[2,3,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,6],bf16>
  return %0 : !torch.vtensor<[2,3,6],bf16>
}
