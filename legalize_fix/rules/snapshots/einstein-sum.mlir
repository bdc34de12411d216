func.func @main(%arg0: !torch.vtensor<[2,3,3,3],f32>, %arg1: !torch.vtensor<[3,2],f32>, %arg2: !torch.vtensor<[1,2],f32>) -> !torch.vtensor<[2,3],f32> {
  %str = torch.constant.str "...iij,jk,...k->...i"
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2 : (!torch.vtensor<[2,3,3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[1,2],f32>) -> !torch.list<vtensor>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int1_0 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int1, %int2, %int0, %int1_0 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.einsum %str, %0, %1 : !torch.str, !torch.list<vtensor>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  return %2 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,3,3],f32>, %arg1: !torch.vtensor<[3,2],f32>, %arg2: !torch.vtensor<[1,2],f32>) -> !torch.vtensor<[2,3],f32> {
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int0_1, %int3_1, %int1_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[2,3,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,3],f32>
  %int9_1 = torch.constant.int 9
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1, %int9_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_2 : !torch.vtensor<[2,3,3,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,9],f32>
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %view_1, %int2_1, %int0_1, %int9_1, %int4_1 : !torch.vtensor<[2,3,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg2, %list_3 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %list_4 = torch.prim.ListConstruct %int2_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_2, %list_4 : !torch.vtensor<[2],f32>, !torch.list<int> -> !torch.vtensor<[2,1],f32>
  %matmul_1 = torch.aten.matmul %arg1, %view_3 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[3,1],f32>
  %list_5 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %matmul_1, %list_5 : !torch.vtensor<[3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %list_6 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %view_4, %list_6 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %list_7 = torch.prim.ListConstruct %int1_1, %int0_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_2 = torch.aten.permute %slice_1, %list_7 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2,3],f32>
  %int6_1 = torch.constant.int 6
  %list_8 = torch.prim.ListConstruct %int3_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %permute_2, %list_8 : !torch.vtensor<[3,2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,6],f32>
  %matmul_2 = torch.aten.matmul %view_5, %view_6 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,6],f32> -> !torch.vtensor<[1,6],f32>
  %list_9 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %matmul_2, %list_9 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  return %2 : !torch.vtensor<[2,3],f32>
}
