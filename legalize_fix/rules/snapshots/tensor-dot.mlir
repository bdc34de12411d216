func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[3,2],f32> {
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int0, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0_0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int0_0, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.operator "torch.aten.tensordot"(%arg0, %arg1, %0, %1) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[2,3,2],f32>, !torch.list<int>, !torch.list<int>) -> !torch.vtensor<[3,2],f32>
  return %2 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[2,3,2],f32>) -> !torch.vtensor<[3,2],f32> {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2,3],f32>
  %int3_1 = torch.constant.int 3
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int3_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_2 : !torch.vtensor<[3,2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,6],f32>
  %list_3 = torch.prim.ListConstruct %int6_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2],f32>
  %2 = torch.aten.matmul %view_1, %view_2 : !torch.vtensor<[3,6],f32>, !torch.vtensor<[6,2],f32> -> !torch.vtensor<[3,2],f32>
  return %2 : !torch.vtensor<[3,2],f32>
}
