func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,4,3],f32> {
  %0 = torch.operator "torch.aten.mH"(%arg0) : (!torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,4,3],f32>
  return %0 : !torch.vtensor<[2,4,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,4,3],f32> {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,3],f32>
  return %0 : !torch.vtensor<[2,4,3],f32>
}
