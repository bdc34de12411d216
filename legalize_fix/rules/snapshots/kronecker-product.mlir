func.func @main(%arg0: !torch.vtensor<[2,6],f32>, %arg1: !torch.vtensor<[2,6],f32>) -> !torch.vtensor<[4,36],f32> {
  %0 = torch.operator "torch.aten.kron"(%arg0, %arg1) : (!torch.vtensor<[2,6],f32>, !torch.vtensor<[2,6],f32>) -> !torch.vtensor<[4,36],f32>
  return %0 : !torch.vtensor<[4,36],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,6],f32>, %arg1: !torch.vtensor<[2,6],f32>) -> !torch.vtensor<[4,36],f32> {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,6],f32>
  %list_2 = torch.prim.ListConstruct %int2_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,2,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2,6],f32>
  %int4_1 = torch.constant.int 4
  %list_3 = torch.prim.ListConstruct %int4_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %broadcast_to_1, %list_3 : !torch.vtensor<[2,2,6],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  %list_4 = torch.prim.ListConstruct %int4_1, %int1_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_2, %list_4 : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[4,1,6],f32>
  %list_5 = torch.prim.ListConstruct %int4_1, %int6_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_3, %list_5 : !torch.vtensor<[4,1,6],f32>, !torch.list<int> -> !torch.vtensor<[4,6,6],f32>
  %int36_1 = torch.constant.int 36
  %list_6 = torch.prim.ListConstruct %int4_1, %int36_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %broadcast_to_2, %list_6 : !torch.vtensor<[4,6,6],f32>, !torch.list<int> -> !torch.vtensor<[4,36],f32>
  %list_7 = torch.prim.ListConstruct %int2_1, %int1_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %arg0, %list_7 : !torch.vtensor<[2,6],f32>, !torch.list<int> -> !torch.vtensor<[2,1,6],f32>
  %broadcast_to_3 = torch.aten.broadcast_to %view_5, %list_2 : !torch.vtensor<[2,1,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2,6],f32>
  %view_6 = torch.aten.view %broadcast_to_3, %list_3 : !torch.vtensor<[2,2,6],f32>, !torch.list<int> -> !torch.vtensor<[4,6],f32>
  %list_8 = torch.prim.ListConstruct %int4_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_7 = torch.aten.view %view_6, %list_8 : !torch.vtensor<[4,6],f32>, !torch.list<int> -> !torch.vtensor<[4,6,1],f32>
  %broadcast_to_4 = torch.aten.broadcast_to %view_7, %list_5 : !torch.vtensor<[4,6,1],f32>, !torch.list<int> -> !torch.vtensor<[4,6,6],f32>
  %view_8 = torch.aten.view %broadcast_to_4, %list_6 : !torch.vtensor<[4,6,6],f32>, !torch.list<int> -> !torch.vtensor<[4,36],f32>
  %0 = torch.aten.mul.Tensor %view_8, %view_4 : !torch.vtensor<[4,36],f32>, !torch.vtensor<[4,36],f32> -> !torch.vtensor<[4,36],f32>
  return %0 : !torch.vtensor<[4,36],f32>
}
