func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[2],f32> {
  %int-1 = torch.constant.int -1
  %0 = torch.operator "torch.aten.trapezoid.x"(%arg0, %arg1, %int-1) : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[5],f32>, !torch.int) -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[5],f32>) -> !torch.vtensor<[2],f32> {
  %int1_1 = torch.constant.int 1
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %view_1, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[1,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4],f32>
  %slice_2 = torch.aten.slice.Tensor %view_1, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[1,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4],f32>
  %sub_1 = torch.aten.sub.Tensor %slice_2, %slice_1, %int1_1 : !torch.vtensor<[1,4],f32>, !torch.vtensor<[1,4],f32>, !torch.int -> !torch.vtensor<[1,4],f32>
  %slice_3 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_4 = torch.aten.slice.Tensor %arg0, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %add_1 = torch.aten.add.Tensor %slice_3, %slice_4, %int1_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[2,4],f32>
  %mul_1 = torch.aten.mul.Tensor %add_1, %sub_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[1,4],f32> -> !torch.vtensor<[2,4],f32>
  %list_2 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_2, %true_1, %none_1 : !torch.vtensor<[2,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1],f32>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %sum_1, %list_3 : !torch.vtensor<[2,1],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.mul.Tensor %view_2, %cst_1 : !torch.vtensor<[2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2],f32>
  return %0 : !torch.vtensor<[2],f32>
}
