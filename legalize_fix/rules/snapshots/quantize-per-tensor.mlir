func.func @main(%arg0: !torch.vtensor<[512],f32>) -> !torch.vtensor<[512],ui8> {
  %float3.710000e-02 = torch.constant.float 3.710000e-02
  %int100 = torch.constant.int 100
  %int0 = torch.constant.int 0
  %int255 = torch.constant.int 255
  %int0_0 = torch.constant.int 0
  %0 = torch.quantized_decomposed.quantize_per_tensor %arg0, %float3.710000e-02, %int100, %int0, %int255, %int0_0 : !torch.vtensor<[512],f32>, !torch.float, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[512],ui8>
  return %0 : !torch.vtensor<[512],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[512],f32>) -> !torch.vtensor<[512],ui8> {
  %cst_1 = torch.vtensor.literal(dense<26.954178> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %round_1 = torch.aten.round %mul_1 : !torch.vtensor<[512],f32> -> !torch.vtensor<[512],f32>
  %cst_2 = torch.vtensor.literal(dense<100.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %round_1, %cst_2, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_4 = torch.vtensor.literal(dense<255.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_1, %cst_3 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %ne_1 = torch.aten.ne.Tensor %add_1, %add_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],i1> -> !torch.vtensor<[512],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %add_1, %cst_3 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %le_1 = torch.aten.le.Tensor %where_1, %cst_4 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %ne_2 = torch.aten.ne.Tensor %where_1, %where_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  %logical_or_2 = torch.aten.logical_or %le_1, %ne_2 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],i1> -> !torch.vtensor<[512],i1>
  %where_2 = torch.aten.where.self %logical_or_2, %where_1, %cst_4 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %where_2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[512],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512],si32>
  %int0_1 = torch.constant.int 0
  %0 = torch.aten.to.dtype %to_1, %int0_1, %false_1, %false_1, %none_1 : !torch.vtensor<[512],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[512],ui8>
  return %0 : !torch.vtensor<[512],ui8>
}
