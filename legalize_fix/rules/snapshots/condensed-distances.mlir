func.func @main(%arg0: !torch.vtensor<[40,8],f32>) -> !torch.vtensor<[780],f32> {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.operator "torch.aten.pdist"(%arg0, %float2.000000e00) : (!torch.vtensor<[40,8],f32>, !torch.float) -> !torch.vtensor<[780],f32>
  return %0 : !torch.vtensor<[780],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[40,8],f32>) -> !torch.vtensor<[780],f32> {
  %int0_1 = torch.constant.int 0
  %int780_1 = torch.constant.int 780
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int780_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[780],si32>
  %cst_1 = torch.vtensor.literal(dense<779> : tensor<si32>) : !torch.vtensor<[],si32>
  %sub_1 = torch.aten.sub.Tensor %cst_1, %arange_1, %int1_1 : !torch.vtensor<[],si32>, !torch.vtensor<[780],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %sub_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[780],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[780],f32>
  %cst_2 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %to_1, %cst_2 : !torch.vtensor<[780],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[780],f32>
  %cst_3 = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %mul_1, %cst_3, %int1_1 : !torch.vtensor<[780],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[780],f32>
  %sqrt_1 = torch.aten.sqrt %add_1 : !torch.vtensor<[780],f32> -> !torch.vtensor<[780],f32>
  %to_2 = torch.aten.to.dtype %sqrt_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[780],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[780],si32>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %add_2 = torch.aten.add.Tensor %to_2, %cst_4, %int1_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %mul_2 = torch.aten.mul.Tensor %to_2, %add_2 : !torch.vtensor<[780],si32>, !torch.vtensor<[780],si32> -> !torch.vtensor<[780],si32>
  %cst_5 = torch.vtensor.literal(dense<2> : tensor<si32>) : !torch.vtensor<[],si32>
  %str_1 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %mul_2, %cst_5, %str_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32>, !torch.str -> !torch.vtensor<[780],si32>
  %gt_1 = torch.aten.gt.Tensor %div_1, %sub_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[780],si32> -> !torch.vtensor<[780],i1>
  %sub_2 = torch.aten.sub.Tensor %to_2, %cst_4, %int1_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %where_1 = torch.aten.where.self %gt_1, %sub_2, %to_2 : !torch.vtensor<[780],i1>, !torch.vtensor<[780],si32>, !torch.vtensor<[780],si32> -> !torch.vtensor<[780],si32>
  %cst_6 = torch.vtensor.literal(dense<38> : tensor<si32>) : !torch.vtensor<[],si32>
  %sub_3 = torch.aten.sub.Tensor %cst_6, %where_1, %int1_1 : !torch.vtensor<[],si32>, !torch.vtensor<[780],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %cst_7 = torch.vtensor.literal(dense<40> : tensor<si32>) : !torch.vtensor<[],si32>
  %mul_3 = torch.aten.mul.Tensor %sub_3, %cst_7 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[780],si32>
  %cst_8 = torch.vtensor.literal(dense<39> : tensor<si32>) : !torch.vtensor<[],si32>
  %add_3 = torch.aten.add.Tensor %mul_3, %cst_8, %int1_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %add_4 = torch.aten.add.Tensor %where_1, %cst_4, %int1_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %mul_4 = torch.aten.mul.Tensor %where_1, %add_4 : !torch.vtensor<[780],si32>, !torch.vtensor<[780],si32> -> !torch.vtensor<[780],si32>
  %div_2 = torch.aten.div.Tensor_mode %mul_4, %cst_5, %str_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[],si32>, !torch.str -> !torch.vtensor<[780],si32>
  %sub_4 = torch.aten.sub.Tensor %sub_1, %div_2, %int1_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[780],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %sub_5 = torch.aten.sub.Tensor %add_3, %sub_4, %int1_1 : !torch.vtensor<[780],si32>, !torch.vtensor<[780],si32>, !torch.int -> !torch.vtensor<[780],si32>
  %int40_1 = torch.constant.int 40
  %int8_1 = torch.constant.int 8
  %list_1 = torch.prim.ListConstruct %int40_1, %int1_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[40,8],f32>, !torch.list<int> -> !torch.vtensor<[40,1,8],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int40_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg0, %list_2 : !torch.vtensor<[40,8],f32>, !torch.list<int> -> !torch.vtensor<[1,40,8],f32>
  %sub_6 = torch.aten.sub.Tensor %view_1, %view_2, %int1_1 : !torch.vtensor<[40,1,8],f32>, !torch.vtensor<[1,40,8],f32>, !torch.int -> !torch.vtensor<[40,40,8],f32>
  %mul_5 = torch.aten.mul.Tensor %sub_6, %sub_6 : !torch.vtensor<[40,40,8],f32>, !torch.vtensor<[40,40,8],f32> -> !torch.vtensor<[40,40,8],f32>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %mul_5, %list_3, %true_1, %none_1 : !torch.vtensor<[40,40,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[40,40,1],f32>
  %list_4 = torch.prim.ListConstruct %int40_1, %int40_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[40,40,1],f32>, !torch.list<int> -> !torch.vtensor<[40,40],f32>
  %sqrt_2 = torch.aten.sqrt %view_3 : !torch.vtensor<[40,40],f32> -> !torch.vtensor<[40,40],f32>
  %int1600_1 = torch.constant.int 1600
  %list_5 = torch.prim.ListConstruct %int1600_1 : (!torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %sqrt_2, %list_5 : !torch.vtensor<[40,40],f32>, !torch.list<int> -> !torch.vtensor<[1600],f32>
  %int4_1 = torch.constant.int 4
  %to_3 = torch.aten.to.dtype %sub_5, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[780],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[780],si64>
  %0 = torch.aten.index_select %view_4, %int0_1, %to_3 : !torch.vtensor<[1600],f32>, !torch.int, !torch.vtensor<[780],si64> -> !torch.vtensor<[780],f32>
  return %0 : !torch.vtensor<[780],f32>
}
