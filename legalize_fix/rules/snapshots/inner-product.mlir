func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[2,3,3],f32> {
  %0 = torch.operator "torch.aten.inner"(%arg0, %arg1) : (!torch.vtensor<[2,3,3],f32>, !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[2,3,3],f32>
  return %0 : !torch.vtensor<[2,3,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,3],f32>, %arg1: !torch.vtensor<[3,3],f32>) -> !torch.vtensor<[2,3,3],f32> {
  %int6_1 = torch.constant.int 6
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int6_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[6,3],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_2 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_2 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %matmul_1 = torch.aten.matmul %view_1, %permute_1 : !torch.vtensor<[6,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[6,3],f32>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %matmul_1, %list_3 : !torch.vtensor<[6,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3],f32>
  return %0 : !torch.vtensor<[2,3,3],f32>
}
