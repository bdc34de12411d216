func.func @main(%arg0: !torch.vtensor<[2,0,4],f32>, %arg1: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,6,4],f32> {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg1 : (!torch.vtensor<[2,0,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %1 = torch.aten.cat %0, %int1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6,4],f32>
  return %1 : !torch.vtensor<[2,6,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,0,4],f32>, %arg1: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,6,4],f32> {
  %list_1 = torch.prim.ListConstruct %arg1, %arg1 : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>) -> !torch.list<vtensor>
  %int1_1 = torch.constant.int 1
  %1 = torch.aten.cat %list_1, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6,4],f32>
  return %1 : !torch.vtensor<[2,6,4],f32>
}
