func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,3,4],f32> {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %int2_0 = torch.constant.int 2
  %0 = torch.aten.diagonal_scatter %arg0, %arg1, %int2, %int1, %int2_0 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,2],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,2],f32>) -> !torch.vtensor<[2,3,4],f32> {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg1, %list_1, %float_1 : !torch.vtensor<[2,2],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,3],f32>
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %int3_1 = torch.constant.int 3
  %arange_2 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %list_2 = torch.prim.ListConstruct %int3_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_2, %list_2 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[3,1],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %view_1, %int1_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[3,1],si64>, !torch.int -> !torch.vtensor<[3,4],si64>
  %cst_1 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %sub_1, %cst_1 : !torch.vtensor<[3,4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3,4],i1>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %constant_pad_nd_1, %list_3 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3,1],f32>
  %0 = torch.aten.where.self %eq_1, %view_2, %arg0 : !torch.vtensor<[3,4],i1>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,4],f32> -> !torch.vtensor<[2,3,4],f32>
  return %0 : !torch.vtensor<[2,3,4],f32>
}
