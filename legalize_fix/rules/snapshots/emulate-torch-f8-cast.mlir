func.func @main(%arg0: !torch.vtensor<[1020],f8E4M3FN>) -> !torch.vtensor<[1020],f32> {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %false_0 = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false_0, %none : !torch.vtensor<[1020],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1020],f32>
  return %0 : !torch.vtensor<[1020],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1020],f8E4M3FN>) -> !torch.vtensor<[1020],f32> {
  %int1_1 = torch.constant.int 1
  %view_1 = torch.aten.view.dtype %arg0, %int1_1 : !torch.vtensor<[1020],f8E4M3FN>, !torch.int -> !torch.vtensor<[1020],si8>
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1020],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1020],si32>
  %cst_1 = torch.vtensor.literal(dense<127> : tensor<si32>) : !torch.vtensor<[],si32>
  %bitwise_and_1 = torch.aten.bitwise_and.Tensor %to_1, %cst_1 : !torch.vtensor<[1020],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1020],si32>
  %cst_2 = torch.vtensor.literal(dense<960> : tensor<si32>) : !torch.vtensor<[],si32>
  %add_1 = torch.aten.add.Tensor %bitwise_and_1, %cst_2, %int1_1 : !torch.vtensor<[1020],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[1020],si32>
  %cst_3 = torch.vtensor.literal(dense<20> : tensor<si32>) : !torch.vtensor<[],si32>
  %bitwise_left_shift_1 = torch.aten.bitwise_left_shift.Tensor %add_1, %cst_3 : !torch.vtensor<[1020],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1020],si32>
  %int6_1 = torch.constant.int 6
  %view_2 = torch.aten.view.dtype %bitwise_left_shift_1, %int6_1 : !torch.vtensor<[1020],si32>, !torch.int -> !torch.vtensor<[1020],f32>
  %cst_4 = torch.vtensor.literal(dense<8> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_1 = torch.aten.lt.Tensor %bitwise_and_1, %cst_4 : !torch.vtensor<[1020],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1020],i1>
  %to_2 = torch.aten.to.dtype %bitwise_and_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1020],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1020],f32>
  %cst_5 = torch.vtensor.literal(dense<0.001953125> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %to_2, %cst_5 : !torch.vtensor<[1020],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1020],f32>
  %where_1 = torch.aten.where.self %lt_1, %mul_1, %view_2 : !torch.vtensor<[1020],i1>, !torch.vtensor<[1020],f32>, !torch.vtensor<[1020],f32> -> !torch.vtensor<[1020],f32>
  %cst_6 = torch.vtensor.literal(dense<126> : tensor<si32>) : !torch.vtensor<[],si32>
  %gt_1 = torch.aten.gt.Tensor %bitwise_and_1, %cst_6 : !torch.vtensor<[1020],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1020],i1>
  %cst_7 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_2 = torch.aten.lt.Tensor %to_1, %cst_7 : !torch.vtensor<[1020],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1020],i1>
  %cst_8 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %where_1, %cst_8 : !torch.vtensor<[1020],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1020],f32>
  %where_2 = torch.aten.where.self %lt_2, %mul_2, %where_1 : !torch.vtensor<[1020],i1>, !torch.vtensor<[1020],f32>, !torch.vtensor<[1020],f32> -> !torch.vtensor<[1020],f32>
  %cst_9 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.where.self %gt_1, %cst_9, %where_2 : !torch.vtensor<[1020],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1020],f32> -> !torch.vtensor<[1020],f32>
  return %0 : !torch.vtensor<[1020],f32>
}
