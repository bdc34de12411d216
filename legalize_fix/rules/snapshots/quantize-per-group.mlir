func.func @main(%arg0: !torch.vtensor<[3,8],f32>, %arg1: !torch.vtensor<[3,2],f32>, %arg2: !torch.vtensor<[3,2],si32>) -> !torch.vtensor<[3,8],si8> {
  %int-8 = torch.constant.int -8
  %int7 = torch.constant.int 7
  %int1 = torch.constant.int 1
  %int4 = torch.constant.int 4
  %0 = torch.quantized_decomposed.quantize_per_channel_group %arg0, %arg1, %arg2, %int-8, %int7, %int1, %int4 : !torch.vtensor<[3,8],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,8],si8>
  return %0 : !torch.vtensor<[3,8],si8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,8],f32>, %arg1: !torch.vtensor<[3,2],f32>, %arg2: !torch.vtensor<[3,2],si32>) -> !torch.vtensor<[3,8],si8> {
  %int6_1 = torch.constant.int 6
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int6_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,8],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int6_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[6,1],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_1, %view_2 : !torch.vtensor<[],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],f32>
  %mul_1 = torch.aten.mul.Tensor %view_1, %div_1 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,4],f32>
  %view_3 = torch.aten.view %arg2, %list_2 : !torch.vtensor<[3,2],si32>, !torch.list<int> -> !torch.vtensor<[6,1],si32>
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_3, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[6,1],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6,1],f32>
  %add_1 = torch.aten.add.Tensor %mul_1, %to_1, %int1_1 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,4],f32>
  %round_1 = torch.aten.round %add_1 : !torch.vtensor<[6,4],f32> -> !torch.vtensor<[6,4],f32>
  %cst_2 = torch.vtensor.literal(dense<-8.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<7.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %round_1, %cst_2 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,4],i1>
  %ne_1 = torch.aten.ne.Tensor %round_1, %round_1 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[6,4],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[6,4],i1>, !torch.vtensor<[6,4],i1> -> !torch.vtensor<[6,4],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %round_1, %cst_2 : !torch.vtensor<[6,4],i1>, !torch.vtensor<[6,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,4],f32>
  %le_1 = torch.aten.le.Tensor %where_1, %cst_3 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,4],i1>
  %ne_2 = torch.aten.ne.Tensor %where_1, %where_1 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[6,4],i1>
  %logical_or_2 = torch.aten.logical_or %le_1, %ne_2 : !torch.vtensor<[6,4],i1>, !torch.vtensor<[6,4],i1> -> !torch.vtensor<[6,4],i1>
  %where_2 = torch.aten.where.self %logical_or_2, %where_1, %cst_3 : !torch.vtensor<[6,4],i1>, !torch.vtensor<[6,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,4],f32>
  %int3_1 = torch.constant.int 3
  %to_2 = torch.aten.to.dtype %where_2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[6,4],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6,4],si32>
  %to_3 = torch.aten.to.dtype %to_2, %int1_1, %false_1, %false_1, %none_1 : !torch.vtensor<[6,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6,4],si8>
  %int8_1 = torch.constant.int 8
  %list_3 = torch.prim.ListConstruct %int3_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %to_3, %list_3 : !torch.vtensor<[6,4],si8>, !torch.list<int> -> !torch.vtensor<[3,8],si8>
  return %0 : !torch.vtensor<[3,8],si8>
}
