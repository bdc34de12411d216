func.func @main(%arg0: !torch.vtensor<[2,1,4],f32>, %arg1: !torch.vtensor<[3,4],f32>) -> (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>) {
  %0 = torch.prim.ListConstruct %arg0, %arg1 : (!torch.vtensor<[2,1,4],f32>, !torch.vtensor<[3,4],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.broadcast_tensors %0 : !torch.list<vtensor> -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>
  return %2#0, %2#1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,1,4],f32>, %arg1: !torch.vtensor<[3,4],f32>) -> (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>) {
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int2_1, %int3_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %arg0, %list_1 : !torch.vtensor<[2,1,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int1_1, %int3_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[1,3,4],f32>
  %broadcast_to_2 = torch.aten.broadcast_to %view_1, %list_1 : !torch.vtensor<[1,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %1 = torch.prim.ListConstruct %broadcast_to_1, %broadcast_to_2 : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>) -> !torch.list<vtensor>
  %2:2 = torch.prim.ListUnpack %1 : !torch.list<vtensor> -> !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>
  return %2#0, %2#1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>
}
