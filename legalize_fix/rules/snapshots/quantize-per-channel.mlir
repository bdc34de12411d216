func.func @main(%arg0: !torch.vtensor<[9,3],f32>, %arg1: !torch.vtensor<[3],f32>, %arg2: !torch.vtensor<[3],si32>) -> !torch.vtensor<[9,3],si8> {
  %int1 = torch.constant.int 1
  %int-127 = torch.constant.int -127
  %int127 = torch.constant.int 127
  %int1_0 = torch.constant.int 1
  %0 = torch.quantized_decomposed.quantize_per_channel %arg0, %arg1, %arg2, %int1, %int-127, %int127, %int1_0 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[9,3],si8>
  return %0 : !torch.vtensor<[9,3],si8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[9,3],f32>, %arg1: !torch.vtensor<[3],f32>, %arg2: !torch.vtensor<[3],si32>) -> !torch.vtensor<[9,3],si8> {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_1, %view_1 : !torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %div_1 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[9,3],f32>
  %view_2 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[3],si32>, !torch.list<int> -> !torch.vtensor<[1,3],si32>
  %round_1 = torch.aten.round %mul_1 : !torch.vtensor<[9,3],f32> -> !torch.vtensor<[9,3],f32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,3],f32>
  %add_1 = torch.aten.add.Tensor %round_1, %to_1, %int1_1 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[9,3],f32>
  %cst_2 = torch.vtensor.literal(dense<-127.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<127.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_1, %cst_2 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[9,3],i1>
  %ne_1 = torch.aten.ne.Tensor %add_1, %add_1 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[9,3],f32> -> !torch.vtensor<[9,3],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[9,3],i1>, !torch.vtensor<[9,3],i1> -> !torch.vtensor<[9,3],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %add_1, %cst_2 : !torch.vtensor<[9,3],i1>, !torch.vtensor<[9,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[9,3],f32>
  %le_1 = torch.aten.le.Tensor %where_1, %cst_3 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[9,3],i1>
  %ne_2 = torch.aten.ne.Tensor %where_1, %where_1 : !torch.vtensor<[9,3],f32>, !torch.vtensor<[9,3],f32> -> !torch.vtensor<[9,3],i1>
  %logical_or_2 = torch.aten.logical_or %le_1, %ne_2 : !torch.vtensor<[9,3],i1>, !torch.vtensor<[9,3],i1> -> !torch.vtensor<[9,3],i1>
  %where_2 = torch.aten.where.self %logical_or_2, %where_1, %cst_3 : !torch.vtensor<[9,3],i1>, !torch.vtensor<[9,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[9,3],f32>
  %to_2 = torch.aten.to.dtype %where_2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[9,3],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9,3],si32>
  %0 = torch.aten.to.dtype %to_2, %int1_1, %false_1, %false_1, %none_1 : !torch.vtensor<[9,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[9,3],si8>
  return %0 : !torch.vtensor<[9,3],si8>
}
