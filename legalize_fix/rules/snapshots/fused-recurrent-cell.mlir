func.func @main(%arg0: !torch.vtensor<[2,12],f32>, %arg1: !torch.vtensor<[2,12],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) {
  %none = torch.constant.none
  %none_0 = torch.constant.none
  %0:2 = torch.operator "torch.aten._thnn_fused_lstm_cell"(%arg0, %arg1, %arg2, %none, %none_0) : (!torch.vtensor<[2,12],f32>, !torch.vtensor<[2,12],f32>, !torch.vtensor<[2,3],f32>, !torch.none, !torch.none) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>)
  return %0#0, %0#1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,12],f32>, %arg1: !torch.vtensor<[2,12],f32>, %arg2: !torch.vtensor<[2,3],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) {
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.vtensor<[2,12],f32>, !torch.int -> !torch.vtensor<[2,12],f32>
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %slice_1 = torch.aten.slice.Tensor %add_1, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int6_1 = torch.constant.int 6
  %slice_2 = torch.aten.slice.Tensor %add_1, %int1_1, %int3_1, %int6_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int9_1 = torch.constant.int 9
  %slice_3 = torch.aten.slice.Tensor %add_1, %int1_1, %int6_1, %int9_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int12_1 = torch.constant.int 12
  %slice_4 = torch.aten.slice.Tensor %add_1, %int1_1, %int9_1, %int12_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_1, %cst_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %cst_2, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %add_2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_2, %cst_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %exp_2 = torch.aten.exp %mul_2 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_3 = torch.aten.add.Tensor %cst_2, %exp_2, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_2 = torch.aten.div.Tensor %cst_2, %add_3 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_3 = torch.aten.mul.Tensor %div_2, %arg2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %tanh_1 = torch.aten.tanh %slice_3 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_4 = torch.aten.mul.Tensor %div_1, %tanh_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_4 = torch.aten.add.Tensor %mul_3, %mul_4, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %mul_5 = torch.aten.mul.Tensor %slice_4, %cst_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %exp_3 = torch.aten.exp %mul_5 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_5 = torch.aten.add.Tensor %cst_2, %exp_3, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_3 = torch.aten.div.Tensor %cst_2, %add_5 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %tanh_2 = torch.aten.tanh %add_4 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %0 = torch.aten.mul.Tensor %div_3, %tanh_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  return %0#0, %add_4 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}
