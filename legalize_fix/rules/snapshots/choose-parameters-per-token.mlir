func.func @main(%arg0: !torch.vtensor<[3,8],f32>) -> (!torch.vtensor<[3,1],f64>, !torch.vtensor<[3,1],si64>) {
  %int8 = torch.constant.int 1
  %0:2 = torch.operator "torch.quantized_decomposed.choose_qparams_per_token"(%arg0, %int8) : (!torch.vtensor<[3,8],f32>, !torch.int) -> (!torch.vtensor<[3,1],f64>, !torch.vtensor<[3,1],si64>)
  return %0#0, %0#1 : !torch.vtensor<[3,1],f64>, !torch.vtensor<[3,1],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,8],f32>) -> (!torch.vtensor<[3,1],f64>, !torch.vtensor<[3,1],si64>) {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amin_1 = torch.aten.amin %arg0, %list_1, %true_1 : !torch.vtensor<[3,8],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %amin_1, %cst_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],i1>
  %ne_1 = torch.aten.ne.Tensor %amin_1, %amin_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],i1>
  %logical_or_1 = torch.aten.logical_or %le_1, %ne_1 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],i1> -> !torch.vtensor<[3,1],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %amin_1, %cst_1 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[3,8],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,1],f32>
  %ge_1 = torch.aten.ge.Tensor %amax_1, %cst_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],i1>
  %ne_2 = torch.aten.ne.Tensor %amax_1, %amax_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],i1>
  %logical_or_2 = torch.aten.logical_or %ge_1, %ne_2 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],i1> -> !torch.vtensor<[3,1],i1>
  %where_2 = torch.aten.where.self %logical_or_2, %amax_1, %cst_1 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %cst_2 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %where_1, %cst_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %ge_2 = torch.aten.ge.Tensor %mul_1, %where_2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],i1>
  %ne_3 = torch.aten.ne.Tensor %mul_1, %mul_1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],i1>
  %logical_or_3 = torch.aten.logical_or %ge_2, %ne_3 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],i1> -> !torch.vtensor<[3,1],i1>
  %where_3 = torch.aten.where.self %logical_or_3, %mul_1, %where_2 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_3 = torch.aten.ge.Tensor %where_3, %cst_3 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],i1>
  %ne_4 = torch.aten.ne.Tensor %where_3, %where_3 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[3,1],f32> -> !torch.vtensor<[3,1],i1>
  %logical_or_4 = torch.aten.logical_or %ge_3, %ne_4 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],i1> -> !torch.vtensor<[3,1],i1>
  %where_4 = torch.aten.where.self %logical_or_4, %where_3, %cst_3 : !torch.vtensor<[3,1],i1>, !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %cst_4 = torch.vtensor.literal(dense<127.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %where_4, %cst_4 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,1],f32>
  %cst_5 = torch.vtensor.literal(dense<0> : tensor<3x1xsi32>) : !torch.vtensor<[3,1],si32>
  %int7_1 = torch.constant.int 7
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %0 = torch.aten.to.dtype %div_1, %int7_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,1],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],f64>
  %int4_1 = torch.constant.int 4
  %to_1 = torch.aten.to.dtype %cst_5, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,1],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,1],si64>
  return %0#0, %to_1 : !torch.vtensor<[3,1],f64>, !torch.vtensor<[3,1],si64>
}
