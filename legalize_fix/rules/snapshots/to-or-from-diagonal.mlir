func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.aten.diag %arg0, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3],f32> {
  %int12_1 = torch.constant.int 12
  %list_1 = torch.prim.ListConstruct %int12_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %int5_1 = torch.constant.int 5
  %0 = torch.aten.slice.Tensor %view_1, %int0_1, %int1_1, %int12_1, %int5_1 : !torch.vtensor<[12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  return %0 : !torch.vtensor<[3],f32>
}
