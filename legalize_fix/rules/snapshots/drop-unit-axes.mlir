func.func @main(%arg0: !torch.vtensor<[1,3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.operator "torch.aten.squeeze_copy.dims"(%arg0, %0) : (!torch.vtensor<[1,3,4],f32>, !torch.list<int>) -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int3_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
