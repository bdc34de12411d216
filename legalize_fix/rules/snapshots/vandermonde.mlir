func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,3],f32> {
  %int3 = torch.constant.int 3
  %0 = torch.operator "torch.aten.linalg_vander"(%arg0, %int3) : (!torch.vtensor<[5],f32>, !torch.int) -> !torch.vtensor<[5,3],f32>
  return %0 : !torch.vtensor<[5,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[5,3],f32> {
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int5_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[5,1],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int5_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5,3],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<5x1xf32>) : !torch.vtensor<[5,1],f32>
  %list_3 = torch.prim.ListConstruct %cst_1, %broadcast_to_1 : (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,3],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_3, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,4],f32>
  %int0_1 = torch.constant.int 0
  %slice_1 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[5,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,3],f32>
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %slice_1, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2],f32>
  %slice_3 = torch.aten.slice.Tensor %slice_1, %int1_1, %int1_1, %int3_1, %int1_1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2],f32>
  %slice_4 = torch.aten.slice.Tensor %slice_1, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,1],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_2, %slice_3 : !torch.vtensor<[5,2],f32>, !torch.vtensor<[5,2],f32> -> !torch.vtensor<[5,2],f32>
  %list_4 = torch.prim.ListConstruct %slice_4, %mul_1 : (!torch.vtensor<[5,1],f32>, !torch.vtensor<[5,2],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_4, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,3],f32>
  %slice_5 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,1],f32>
  %slice_6 = torch.aten.slice.Tensor %cat_2, %int1_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,1],f32>
  %slice_7 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_5, %slice_6 : !torch.vtensor<[5,1],f32>, !torch.vtensor<[5,1],f32> -> !torch.vtensor<[5,1],f32>
  %list_5 = torch.prim.ListConstruct %slice_7, %mul_2 : (!torch.vtensor<[5,2],f32>, !torch.vtensor<[5,1],f32>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_5, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[5,3],f32>
  return %0 : !torch.vtensor<[5,3],f32>
}
