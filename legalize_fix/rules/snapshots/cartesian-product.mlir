func.func @main(%arg0: !torch.vtensor<[3],si64>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[6,2],si64> {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[3],si64>, !torch.vtensor<[2],si64>) -> !torch.list<vtensor>
  %1 = torch.operator "torch.aten.cartesian_prod"(%0) : (!torch.list<vtensor>) -> !torch.vtensor<[6,2],si64>
  return %1 : !torch.vtensor<[6,2],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],si64>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[6,2],si64> {
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int3_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1],si64>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int3_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[3,1],si64>, !torch.list<int> -> !torch.vtensor<[3,2],si64>
  %list_3 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[1,2],si64>
  %broadcast_to_2 = torch.aten.broadcast_to %view_2, %list_2 : !torch.vtensor<[1,2],si64>, !torch.list<int> -> !torch.vtensor<[3,2],si64>
  %int6_1 = torch.constant.int 6
  %list_4 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %broadcast_to_1, %list_4 : !torch.vtensor<[3,2],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  %view_4 = torch.aten.view %broadcast_to_2, %list_4 : !torch.vtensor<[3,2],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  %list_5 = torch.prim.ListConstruct %int6_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %view_3, %list_5 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[6,1],si64>
  %view_6 = torch.aten.view %view_4, %list_5 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[6,1],si64>
  %list_6 = torch.prim.ListConstruct %view_5, %view_6 : (!torch.vtensor<[6,1],si64>, !torch.vtensor<[6,1],si64>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_6, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[6,2],si64>
  return %1 : !torch.vtensor<[6,2],si64>
}
