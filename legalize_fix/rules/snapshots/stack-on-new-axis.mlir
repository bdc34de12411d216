func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5,2],f32> {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[2,5],f32>) -> !torch.list<vtensor>
  %int-1 = torch.constant.int -1
  %1 = torch.aten.stack %0, %int-1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,2],f32>
  return %1 : !torch.vtensor<[2,5,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5,2],f32> {
  %int2_1 = torch.constant.int 2
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int2_1, %int5_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,1],f32>
  %view_2 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[2,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,1],f32>
  %list_2 = torch.prim.ListConstruct %view_1, %view_2 : (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,1],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_2, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,2],f32>
  return %1 : !torch.vtensor<[2,5,2],f32>
}
