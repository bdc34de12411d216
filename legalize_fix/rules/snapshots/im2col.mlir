func.func @main(%arg0: !torch.vtensor<[?,2,20,7],f32>) -> !torch.vtensor<[?,102,15],f32> {
  %int17 = torch.constant.int 17
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int17, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %int1_0 = torch.constant.int 1
  %int1_1 = torch.constant.int 1
  %2 = torch.prim.ListConstruct %int1_0, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int2_2 = torch.constant.int 2
  %int1_3 = torch.constant.int 1
  %3 = torch.prim.ListConstruct %int2_2, %int1_3 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.im2col %arg0, %0, %1, %2, %3 : !torch.vtensor<[?,2,20,7],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[?,102,15],f32>
  return %4 : !torch.vtensor<[?,102,15],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,2,20,7],f32>) -> !torch.vtensor<[?,102,15],f32> {
  %int2_1 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %arg0, %int2_1 : !torch.vtensor<[?,2,20,7],f32>, !torch.int -> !torch.vtensor<[?,2,1,20,7],f32>
  %int1_2 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_2, %int1_2, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %unsqueeze_1, %list_1, %float_1 : !torch.vtensor<[?,2,1,20,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[?,2,1,20,9],f32>
  %int4_1 = torch.constant.int 4
  %int5_1 = torch.constant.int 5
  %slice_1 = torch.aten.slice.Tensor %constant_pad_nd_1, %int4_1, %int0_1, %int5_1, %int1_2 : !torch.vtensor<[?,2,1,20,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,2,1,20,5],f32>
  %int7_1 = torch.constant.int 7
  %slice_2 = torch.aten.slice.Tensor %constant_pad_nd_1, %int4_1, %int2_1, %int7_1, %int1_2 : !torch.vtensor<[?,2,1,20,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,2,1,20,5],f32>
  %int9_1 = torch.constant.int 9
  %slice_3 = torch.aten.slice.Tensor %constant_pad_nd_1, %int4_1, %int4_1, %int9_1, %int1_2 : !torch.vtensor<[?,2,1,20,9],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[?,2,1,20,5],f32>
  %list_2 = torch.prim.ListConstruct %slice_1, %slice_2, %slice_3 : (!torch.vtensor<[?,2,1,20,5],f32>, !torch.vtensor<[?,2,1,20,5],f32>, !torch.vtensor<[?,2,1,20,5],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[?,2,3,20,5],f32>
  %list_3 = torch.prim.ListConstruct %int0_1, %int0_1, %int1_2, %int1_2, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %cat_1, %list_3, %float_1 : !torch.vtensor<[?,2,3,20,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[?,2,3,22,5],f32>
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_2, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %list_4 = torch.prim.ListConstruct %int3_1, %int1_2 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_4 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1],si64>
  %cst_1 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %view_1, %cst_1 : !torch.vtensor<[3,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,1],si64>
  %int17_1 = torch.constant.int 17
  %arange_2 = torch.aten.arange.start_step %int0_1, %int17_1, %int1_2, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[17],si64>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_2, %cst_2 : !torch.vtensor<[17],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[17],si64>
  %add_1 = torch.aten.add.Tensor %mul_1, %mul_2, %int1_2 : !torch.vtensor<[3,1],si64>, !torch.vtensor<[17],si64>, !torch.int -> !torch.vtensor<[3,17],si64>
  %int51_1 = torch.constant.int 51
  %list_5 = torch.prim.ListConstruct %int51_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_1, %list_5 : !torch.vtensor<[3,17],si64>, !torch.list<int> -> !torch.vtensor<[51],si64>
  %index_select_1 = torch.aten.index_select %constant_pad_nd_2, %int3_1, %view_2 : !torch.vtensor<[?,2,3,22,5],f32>, !torch.int, !torch.vtensor<[51],si64> -> !torch.vtensor<[?,2,3,51,5],f32>
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,2,20,7],f32>, !torch.int -> !torch.int
  %list_6 = torch.prim.ListConstruct %size_1, %int2_1, %int3_1, %int3_1, %int17_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %index_select_1, %list_6 : !torch.vtensor<[?,2,3,51,5],f32>, !torch.list<int> -> !torch.vtensor<[?,2,3,3,17,5],f32>
  %list_7 = torch.prim.ListConstruct %int0_1, %int1_2, %int4_1, %int2_1, %int3_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_3, %list_7 : !torch.vtensor<[?,2,3,3,17,5],f32>, !torch.list<int> -> !torch.vtensor<[?,2,17,3,3,5],f32>
  %list_8 = torch.prim.ListConstruct %size_1, %int2_1, %int51_1, %int3_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %permute_1, %list_8 : !torch.vtensor<[?,2,17,3,3,5],f32>, !torch.list<int> -> !torch.vtensor<[?,2,51,3,5],f32>
  %int15_1 = torch.constant.int 15
  %list_9 = torch.prim.ListConstruct %size_1, %int2_1, %int51_1, %int15_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %view_4, %list_9 : !torch.vtensor<[?,2,51,3,5],f32>, !torch.list<int> -> !torch.vtensor<[?,2,51,15],f32>
  %int102_1 = torch.constant.int 102
  %list_10 = torch.prim.ListConstruct %size_1, %int102_1, %int15_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.view %view_5, %list_10 : !torch.vtensor<[?,2,51,15],f32>, !torch.list<int> -> !torch.vtensor<[?,102,15],f32>
  return %4 : !torch.vtensor<[?,102,15],f32>
}
