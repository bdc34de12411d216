func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[24],f32> {
  %0 = torch.operator "torch.aten.ravel"(%arg0) : (!torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[24],f32>
  return %0 : !torch.vtensor<[24],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[24],f32> {
  %int24_1 = torch.constant.int 24
  %list_1 = torch.prim.ListConstruct %int24_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[24],f32>
  return %0 : !torch.vtensor<[24],f32>
}
