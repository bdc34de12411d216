func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3,2],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[3],f32> {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %1 = torch.operator "torch.aten.linalg_multi_dot"(%0) : (!torch.list<vtensor>) -> !torch.vtensor<[3],f32>
  return %1 : !torch.vtensor<[3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],f32>, %arg1: !torch.vtensor<[3,2],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[3],f32> {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %matmul_1 = torch.aten.matmul %view_1, %arg1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[1,2],f32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %matmul_1, %list_2 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %list_3 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_2, %list_3 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[1,2],f32>
  %matmul_2 = torch.aten.matmul %view_3, %arg2 : !torch.vtensor<[1,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[1,3],f32>
  %list_4 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %matmul_2, %list_4 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  return %1 : !torch.vtensor<[3],f32>
}
