func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,4,5],f32> {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int2, %int-1, %int0, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %1 = torch.aten.constant_pad_nd %arg0, %0, %int7 : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,4,5],f32>
  return %1 : !torch.vtensor<[2,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,4,5],f32> {
  %cst_1 = torch.vtensor.literal(dense<7.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %cst_1, %list_1 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1],f32>
  %int2_1 = torch.constant.int 2
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int2_1, %int1_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[2,1,4],f32>
  %list_3 = torch.prim.ListConstruct %arg0, %broadcast_to_1 : (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,1,4],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_3, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,4,4],f32>
  %list_4 = torch.prim.ListConstruct %int2_1, %int4_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_2 = torch.aten.broadcast_to %view_1, %list_4 : !torch.vtensor<[1,1,1],f32>, !torch.list<int> -> !torch.vtensor<[2,4,2],f32>
  %list_5 = torch.prim.ListConstruct %broadcast_to_2, %cat_1 : (!torch.vtensor<[2,4,2],f32>, !torch.vtensor<[2,4,4],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_5, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,4,6],f32>
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %1 = torch.aten.slice.Tensor %cat_2, %int2_1, %int0_1, %int5_1, %int1_1 : !torch.vtensor<[2,4,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4,5],f32>
  return %1 : !torch.vtensor<[2,4,5],f32>
}
