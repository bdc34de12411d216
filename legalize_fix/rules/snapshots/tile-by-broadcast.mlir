func.func @main(%arg0: !torch.vtensor<[3],si64>) -> !torch.vtensor<[2,9],si64> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.repeat %arg0, %0 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[2,9],si64>
  return %1 : !torch.vtensor<[2,9],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],si64>) -> !torch.vtensor<[2,9],si64> {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[1,3],si64>
  %list_2 = torch.prim.ListConstruct %int1_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %view_1, %list_2 : !torch.vtensor<[1,3],si64>, !torch.list<int> -> !torch.vtensor<[1,1,3],si64>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_2, %list_3 : !torch.vtensor<[1,1,3],si64>, !torch.list<int> -> !torch.vtensor<[2,1,3],si64>
  %list_4 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %broadcast_to_1, %list_4 : !torch.vtensor<[2,1,3],si64>, !torch.list<int> -> !torch.vtensor<[2,3],si64>
  %view_4 = torch.aten.view %view_3, %list_3 : !torch.vtensor<[2,3],si64>, !torch.list<int> -> !torch.vtensor<[2,1,3],si64>
  %list_5 = torch.prim.ListConstruct %int2_1, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_4, %list_5 : !torch.vtensor<[2,1,3],si64>, !torch.list<int> -> !torch.vtensor<[2,3,3],si64>
  %int9_1 = torch.constant.int 9
  %list_6 = torch.prim.ListConstruct %int2_1, %int9_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %broadcast_to_2, %list_6 : !torch.vtensor<[2,3,3],si64>, !torch.list<int> -> !torch.vtensor<[2,9],si64>
  return %1 : !torch.vtensor<[2,9],si64>
}
