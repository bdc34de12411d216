func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[5,2,5,3],f32> {
  %int-1 = torch.constant.int -1
  %int0 = torch.constant.int 0
  %int2 = torch.constant.int 2
  %0 = torch.aten.diag_embed %arg0, %int-1, %int0, %int2 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[5,2,5,3],f32>
  return %0 : !torch.vtensor<[5,2,5,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[5,2,5,3],f32> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<2x3x5x5xf32>) : !torch.vtensor<[2,3,5,5],f32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,3,5],f32>
  %int5_1 = torch.constant.int 5
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
  %list_2 = torch.prim.ListConstruct %int5_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[5,1],si64>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %view_1, %int1_1 : !torch.vtensor<[5],si64>, !torch.vtensor<[5,1],si64>, !torch.int -> !torch.vtensor<[5,5],si64>
  %cst_2 = torch.vtensor.literal(dense<-1> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %sub_1, %cst_2 : !torch.vtensor<[5,5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,5],i1>
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1, %int1_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %constant_pad_nd_1, %list_3 : !torch.vtensor<[2,3,5],f32>, !torch.list<int> -> !torch.vtensor<[2,3,1,5],f32>
  %where_1 = torch.aten.where.self %eq_1, %view_2, %cst_1 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[2,3,1,5],f32>, !torch.vtensor<[2,3,5,5],f32> -> !torch.vtensor<[2,3,5,5],f32>
  %list_4 = torch.prim.ListConstruct %int2_1, %int0_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.permute %where_1, %list_4 : !torch.vtensor<[2,3,5,5],f32>, !torch.list<int> -> !torch.vtensor<[5,2,5,3],f32>
  return %0 : !torch.vtensor<[5,2,5,3],f32>
}
