func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f32> {
  %0 = torch.operator "torch.aten.sinc"(%arg0) : (!torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f32>
  return %0 : !torch.vtensor<[8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],f32>) -> !torch.vtensor<[8],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %round_1 = torch.aten.round %abs_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %abs_1, %round_1, %int1_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8],f32>
  %abs_2 = torch.aten.abs %sub_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_2 = torch.vtensor.literal(dense<3.1415927> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_2, %abs_2 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %sin_1 = torch.aten.sin %mul_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %round_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],i1>
  %cst_3 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %cst_3, %round_1 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %floor_1 = torch.aten.floor %mul_2 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_4 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_4, %floor_1 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %sub_2 = torch.aten.sub.Tensor %round_1, %mul_3, %int1_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8],f32>
  %cst_5 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_2 = torch.aten.eq.Tensor %sub_2, %cst_5 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %logical_xor_1 = torch.aten.logical_xor %lt_1, %eq_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %cst_6 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %sin_1, %cst_6 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %where_1 = torch.aten.where.self %logical_xor_1, %mul_4, %sin_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %mul_5 = torch.aten.mul.Tensor %cst_2, %abs_1 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %div_1 = torch.aten.div.Tensor %where_1, %mul_5 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %0 = torch.aten.where.self %eq_1, %cst_5, %div_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  return %0 : !torch.vtensor<[8],f32>
}
