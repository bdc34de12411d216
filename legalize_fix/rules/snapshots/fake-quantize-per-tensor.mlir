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
  %cst_3 = torch.vtensor.literal(dense<4097.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %div_1, %cst_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %mul_1, %div_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %sub_2 = torch.aten.sub.Tensor %mul_1, %sub_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %sub_3 = torch.aten.sub.Tensor %div_1, %sub_2, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %cst_1, %cst_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %sub_4 = torch.aten.sub.Tensor %mul_2, %cst_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %sub_5 = torch.aten.sub.Tensor %mul_2, %sub_4, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %sub_6 = torch.aten.sub.Tensor %cst_1, %sub_5, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %sub_2, %sub_5 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %sub_7 = torch.aten.sub.Tensor %cst_2, %mul_3, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %sub_2, %sub_6 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %sub_8 = torch.aten.sub.Tensor %sub_7, %mul_4, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_5 = torch.aten.mul.Tensor %sub_3, %sub_5 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %sub_9 = torch.aten.sub.Tensor %sub_8, %mul_5, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %mul_6 = torch.aten.mul.Tensor %sub_3, %sub_6 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %sub_10 = torch.aten.sub.Tensor %sub_9, %mul_6, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %div_2 = torch.aten.div.Tensor %sub_10, %cst_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %abs_1 = torch.aten.abs %div_2 : !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %cst_4 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_4 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],i1>
  %add_1 = torch.aten.add.Tensor %div_1, %div_2, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %div_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %mul_7 = torch.aten.mul.Tensor %arg0, %where_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %round_1 = torch.aten.round %mul_7 : !torch.vtensor<[512],f32> -> !torch.vtensor<[512],f32>
  %cst_5 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %round_1, %cst_5, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %cst_6 = torch.vtensor.literal(dense<-128.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %add_2, %cst_6 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %cst_7 = torch.vtensor.literal(dense<127.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %add_2, %cst_7 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],i1>
  %ne_1 = torch.aten.ne.Tensor %add_2, %add_2 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  %logical_or_1 = torch.aten.logical_or %le_1, %ne_1 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],i1> -> !torch.vtensor<[512],i1>
  %where_2 = torch.aten.where.self %logical_or_1, %add_2, %cst_7 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %where_3 = torch.aten.where.self %ge_1, %where_2, %cst_6 : !torch.vtensor<[512],i1>, !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %sub_11 = torch.aten.sub.Tensor %where_3, %cst_5, %int1_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[512],f32>
  %output = torch.aten.mul.Tensor %sub_11, %cst_1 : !torch.vtensor<[512],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[512],f32>
  %mask = torch.aten.eq.Tensor %where_3, %add_2 : !torch.vtensor<[512],f32>, !torch.vtensor<[512],f32> -> !torch.vtensor<[512],i1>
  return %output, %mask : !torch.vtensor<[512],f32>, !torch.vtensor<[512],i1>
}
