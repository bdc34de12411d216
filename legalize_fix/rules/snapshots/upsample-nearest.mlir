func.func @main(%arg0: !torch.vtensor<[1,2,5,4],f32>) -> !torch.vtensor<[1,2,8,8],f32> {
  %none = torch.constant.none
  %float1.700000e00 = torch.constant.float 1.700000e+00
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.prim.ListConstruct %float1.700000e00, %float2.000000e00 : (!torch.float, !torch.float) -> !torch.list<float>
  %1 = torch.operator "torch.aten._upsample_nearest_exact2d.vec"(%arg0, %none, %0) : (!torch.vtensor<[1,2,5,4],f32>, !torch.none, !torch.list<float>) -> !torch.vtensor<[1,2,8,8],f32>
  return %1 : !torch.vtensor<[1,2,8,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,5,4],f32>) -> !torch.vtensor<[1,2,8,8],f32> {
  %int0_1 = torch.constant.int 0
  %int8_1 = torch.constant.int 8
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int8_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[8],si32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %arange_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %to_1, %cst_1, %int1_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[8],f32>
  %cst_2 = torch.vtensor.literal(dense<0.5882353> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %add_1, %cst_2 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %floor_1 = torch.aten.floor %mul_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %floor_1, %cst_3 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %cst_4 = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %floor_1, %cst_4 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %where_1 = torch.aten.where.self %lt_1, %floor_1, %cst_4 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %where_2 = torch.aten.where.self %gt_1, %where_1, %cst_3 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %int4_1 = torch.constant.int 4
  %to_2 = torch.aten.to.dtype %where_2, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si64>
  %int2_1 = torch.constant.int 2
  %index_select_1 = torch.aten.index_select %arg0, %int2_1, %to_2 : !torch.vtensor<[1,2,5,4],f32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[1,2,8,4],f32>
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int8_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %index_select_1, %list_1 : !torch.vtensor<[1,2,8,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,8,4,1],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int8_1, %int4_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,2,8,4,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,8,4,2],f32>
  %list_3 = torch.prim.ListConstruct %int1_1, %int2_1, %int8_1, %int8_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %broadcast_to_1, %list_3 : !torch.vtensor<[1,2,8,4,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,8,8],f32>
  return %1 : !torch.vtensor<[1,2,8,8],f32>
}
