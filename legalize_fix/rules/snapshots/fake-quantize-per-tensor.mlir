func.func @main(%arg0: !torch.vtensor<[512],f32>) -> (!torch.vtensor<[512],f32>, !torch.vtensor<[512],i1>) {
  %float3.710000e-02 = torch.constant.float 3.710000e-02
  %int3 = torch.constant.int 3
  %int-128 = torch.constant.int -128
  %int127 = torch.constant.int 127
  %output, %mask = torch.aten.fake_quantize_per_tensor_affine_cachemask %arg0, %float3.710000e-02, %int3, %int-128, %int127 : !torch.vtensor<[512],f32>, !torch.float, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[512],f32>, !torch.vtensor<[512],i1>
  return %output, %mask : !torch.vtensor<[512],f32>, !torch.vtensor<[512],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[512],f32>) -> (!torch.vtensor<[512],f32>, !torch.vtensor<[512],i1>) {
  %cst_1 = torch.vtensor.literal(dense<0.0371> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %cst_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %div_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %round_1 = torch.aten.round %mul_1 : !torch.vtensor<[512],f32> -> !torch.vtensor<[512],f32>
  %cst_3 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %round_1, %cst_3, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %cst_4 = torch.vtensor.literal(dense<-128.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_1, %cst_4 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %cst_5 = torch.vtensor.literal(dense<127.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %add_1, %cst_5 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %ne_1 = torch.aten.ne.Tensor %add_1, %add_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  %logical_or_1 = torch.aten.logical_or %le_1, %ne_1 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],i1> -> !torch.vtensor<[512],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %add_1, %cst_5 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %where_2 = torch.aten.where.self %ge_1, %where_1, %cst_4 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %sub_1 = torch.aten.sub.Tensor %where_2, %cst_3, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %output = torch.aten.mul.Tensor %sub_1, %cst_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %mask = torch.aten.eq.Tensor %where_2, %add_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  return %output, %mask : !torch.vtensor<[512],f32>, !torch.vtensor<[512],i1>
}
