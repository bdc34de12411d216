func.func @main(%arg0: !torch.vtensor<[3],si64>, %arg1: !torch.vtensor<[2],si64>) -> (!torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>) {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[3],si64>, !torch.vtensor<[2],si64>) -> !torch.list<vtensor>
  %str = torch.constant.str "xy"
  %1 = torch.aten.meshgrid.indexing %0, %str : !torch.list<vtensor>, !torch.str -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>
  return %2#0, %2#1 : !torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],si64>, %arg1: !torch.vtensor<[2],si64>) -> (!torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>) {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[1,3],si64>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,3],si64>, !torch.list<int> -> !torch.vtensor<[2,3],si64>
  %list_3 = torch.prim.ListConstruct %int2_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1],si64>
  %broadcast_to_2 = torch.aten.broadcast_to %view_2, %list_2 : !torch.vtensor<[2,1],si64>, !torch.list<int> -> !torch.vtensor<[2,3],si64>
  %1 = torch.prim.ListConstruct %broadcast_to_1, %broadcast_to_2 : (!torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>) -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>
  return %2#0, %2#1 : !torch.vtensor<[2,3],si64>, !torch.vtensor<[2,3],si64>
}
