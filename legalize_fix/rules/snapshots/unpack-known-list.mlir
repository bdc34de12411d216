func.func @main(%arg0: !torch.vtensor<[2,1],f32>, %arg1: !torch.vtensor<[2,4],f32>) -> (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>) {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>) -> !torch.list<vtensor>
  %1:2 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>
  return %1#0, %1#1 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,1],f32>, %arg1: !torch.vtensor<[2,4],f32>) -> (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>) {
  return %arg0, %arg1 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>
}
