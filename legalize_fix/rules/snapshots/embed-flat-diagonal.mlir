func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[14,14],f32> {
  %int2 = torch.constant.int 2
  %0 = torch.operator "torch.aten.diagflat"(%arg0, %int2) : (!torch.vtensor<[3,4],f32>, !torch.int) -> !torch.vtensor<[14,14],f32>
  return %0 : !torch.vtensor<[14,14],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[14,14],f32> {
  %int12_1 = torch.constant.int 12
  %list_1 = torch.prim.ListConstruct %int12_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<14x14xf32>) : !torch.vtensor<[14,14],f32>
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int0_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_1, %list_2, %float_1 : !torch.vtensor<[12],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[14],f32>
  %int14_1 = torch.constant.int 14
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int14_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[14],si64>
  %list_3 = torch.prim.ListConstruct %int14_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arange_1, %list_3 : !torch.vtensor<[14],si64>, !torch.list<int> -> !torch.vtensor<[14,1],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %view_2, %int1_1 : !torch.vtensor<[14],si64>, !torch.vtensor<[14,1],si64>, !torch.int -> !torch.vtensor<[14,14],si64>
  %cst_2 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %sub_1, %cst_2 : !torch.vtensor<[14,14],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[14,14],i1>
  %view_3 = torch.aten.view %constant_pad_nd_1, %list_3 : !torch.vtensor<[14],f32>, !torch.list<int> -> !torch.vtensor<[14,1],f32>
  %0 = torch.aten.where.self %eq_1, %view_3, %cst_1 : !torch.vtensor<[14,14],i1>, !torch.vtensor<[14,1],f32>, !torch.vtensor<[14,14],f32> -> !torch.vtensor<[14,14],f32>
  return %0 : !torch.vtensor<[14,14],f32>
}
