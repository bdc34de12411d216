func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[1],f32>, %arg2: !torch.vtensor<[1],si32>, %arg3: !torch.vtensor<[1],si64>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],i1>) {
  %int-50 = torch.constant.int -50
  %int50 = torch.constant.int 50
  %output, %mask = torch.aten._fake_quantize_per_tensor_affine_cachemask_tensor_qparams %arg0, %arg1, %arg2, %arg3, %int-50, %int50 : !torch.vtensor<[20],f32>, !torch.vtensor<[1],f32>, !torch.vtensor<[1],si32>, !torch.vtensor<[1],si64>, !torch.int, !torch.int -> !torch.vtensor<[20],f32>, !torch.vtensor<[20],i1>
  return %output, %mask : !torch.vtensor<[20],f32>, !torch.vtensor<[20],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[20],f32>, %arg1: !torch.vtensor<[1],f32>, %arg2: !torch.vtensor<[1],si32>, %arg3: !torch.vtensor<[1],si64>) -> (!torch.vtensor<[20],f32>, !torch.vtensor<[20],i1>) {
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %view_2 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[1],si32>, !torch.list<int> -> !torch.vtensor<[],si32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_1, %view_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %div_1 : !torch.vtensor<[20],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[20],f32>
  %round_1 = torch.aten.round %mul_1 : !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %round_1, %to_1, %int1_1 : !torch.vtensor<[20],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %cst_2 = torch.vtensor.literal(dense<-50.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_1, %cst_2 : !torch.vtensor<[20],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[20],i1>
  %cst_3 = torch.vtensor.literal(dense<50.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %add_1, %cst_3 : !torch.vtensor<[20],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[20],i1>
  %ne_1 = torch.aten.ne.Tensor %add_1, %add_1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %logical_or_1 = torch.aten.logical_or %le_1, %ne_1 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],i1> -> !torch.vtensor<[20],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %add_1, %cst_3 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[20],f32>
  %where_2 = torch.aten.where.self %ge_1, %where_1, %cst_2 : !torch.vtensor<[20],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[20],f32>
  %sub_1 = torch.aten.sub.Tensor %where_2, %to_1, %int1_1 : !torch.vtensor<[20],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[20],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %view_1 : !torch.vtensor<[20],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[20],f32>
  %eq_1 = torch.aten.eq.Tensor %where_2, %add_1 : !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],i1>
  %view_3 = torch.aten.view %arg3, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %cst_4 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %ge_2 = torch.aten.ge.Tensor %view_3, %cst_4 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %output = torch.aten.where.self %ge_2, %mul_2, %arg0 : !torch.vtensor<[],i1>, !torch.vtensor<[20],f32>, !torch.vtensor<[20],f32> -> !torch.vtensor<[20],f32>
  %logical_not_1 = torch.aten.logical_not %ge_2 : !torch.vtensor<[],i1> -> !torch.vtensor<[],i1>
  %mask = torch.aten.logical_or %eq_1, %logical_not_1 : !torch.vtensor<[20],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[20],i1>
  return %output, %mask : !torch.vtensor<[20],f32>, !torch.vtensor<[20],i1>
}
