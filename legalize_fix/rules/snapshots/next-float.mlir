func.func @main(%arg0: !torch.vtensor<[6,1],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32> {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[6,1],f32>, !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32>
  return %0 : !torch.vtensor<[6,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[6,1],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[6,3],f32> {
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],f32>
  %cst_1 = torch.vtensor.literal(dense<8.6736174e-19> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],i1>
  %cst_2 = torch.vtensor.literal(dense<1.8446744e+19> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg0, %cst_2 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],f32>
  %where_1 = torch.aten.where.self %lt_1, %mul_1, %arg0 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],f32>
  %abs_2 = torch.aten.abs %where_1 : !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],f32>
  %cst_3 = torch.vtensor.literal(dense<5.960465e-08> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %abs_2, %cst_3 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],f32>
  %cst_4 = torch.vtensor.literal(dense<2.5849394e-26> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %mul_2, %cst_4 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],i1>
  %ne_1 = torch.aten.ne.Tensor %mul_2, %mul_2 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],i1> -> !torch.vtensor<[6,1],i1>
  %where_2 = torch.aten.where.self %logical_or_1, %mul_2, %cst_4 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],f32>
  %cst_5 = torch.vtensor.literal(dense<1.0e-45> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_2 = torch.aten.ge.Tensor %mul_2, %cst_5 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],i1>
  %logical_or_2 = torch.aten.logical_or %ge_2, %ne_1 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],i1> -> !torch.vtensor<[6,1],i1>
  %where_3 = torch.aten.where.self %logical_or_2, %mul_2, %cst_5 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],f32>
  %where_4 = torch.aten.where.self %lt_1, %where_2, %where_3 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],f32>
  %gt_1 = torch.aten.gt.Tensor %arg1, %arg0 : !torch.vtensor<[3],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,3],i1>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %where_1, %where_4, %int1_1 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %sub_1 = torch.aten.sub.Tensor %where_1, %where_4, %int1_1 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32>, !torch.int -> !torch.vtensor<[6,1],f32>
  %where_5 = torch.aten.where.self %gt_1, %add_1, %sub_1 : !torch.vtensor<[6,3],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,3],f32>
  %cst_6 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %abs_1, %cst_6 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],i1>
  %cst_7 = torch.vtensor.literal(dense<-3.4028235e+38> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_3 = torch.aten.ge.Tensor %arg0, %cst_7 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],i1>
  %ne_2 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],i1>
  %logical_or_3 = torch.aten.logical_or %ge_3, %ne_2 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],i1> -> !torch.vtensor<[6,1],i1>
  %where_6 = torch.aten.where.self %logical_or_3, %arg0, %cst_7 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],f32>
  %cst_8 = torch.vtensor.literal(dense<3.4028235e+38> : tensor<f32>) : !torch.vtensor<[],f32>
  %le_1 = torch.aten.le.Tensor %where_6, %cst_8 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],i1>
  %ne_3 = torch.aten.ne.Tensor %where_6, %where_6 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,1],f32> -> !torch.vtensor<[6,1],i1>
  %logical_or_4 = torch.aten.logical_or %le_1, %ne_3 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],i1> -> !torch.vtensor<[6,1],i1>
  %where_7 = torch.aten.where.self %logical_or_4, %where_6, %cst_8 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,1],f32>
  %cst_9 = torch.vtensor.literal(dense<5.421011e-20> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %where_5, %cst_9 : !torch.vtensor<[6,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,3],f32>
  %where_8 = torch.aten.where.self %lt_1, %mul_3, %where_5 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,3],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[6,3],f32>
  %where_9 = torch.aten.where.self %eq_1, %where_7, %where_8 : !torch.vtensor<[6,1],i1>, !torch.vtensor<[6,1],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[6,3],f32>
  %eq_2 = torch.aten.eq.Tensor %arg0, %arg1 : !torch.vtensor<[6,1],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[6,3],i1>
  %ne_4 = torch.aten.ne.Tensor %arg1, %arg1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],i1>
  %logical_or_5 = torch.aten.logical_or %eq_2, %ne_4 : !torch.vtensor<[6,3],i1>, !torch.vtensor<[3],i1> -> !torch.vtensor<[6,3],i1>
  %0 = torch.aten.where.self %logical_or_5, %arg1, %where_9 : !torch.vtensor<[6,3],i1>, !torch.vtensor<[3],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[6,3],f32>
  return %0 : !torch.vtensor<[6,3],f32>
}
