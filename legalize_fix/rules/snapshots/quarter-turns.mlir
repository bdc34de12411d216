func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,6,3],bf16> {
  %int3 = torch.constant.int 3
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.rot90 %arg0, %int3, %0 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,6,3],bf16>
  return %1 : !torch.vtensor<[2,6,3],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,6,3],bf16> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %arg0, %list_1 : !torch.vtensor<[2,3,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,6],bf16>
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.permute %flip_1, %list_2 : !torch.vtensor<[2,3,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,6,3],bf16>
  return %1 : !torch.vtensor<[2,6,3],bf16>
}
