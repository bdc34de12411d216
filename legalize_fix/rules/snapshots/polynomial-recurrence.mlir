func.func @main(%arg0: !torch.vtensor<[8],f32>, %arg1: !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,8],f32> {
  %0 = torch.operator "torch.aten.special_hermite_polynomial_he"(%arg0, %arg1) : (!torch.vtensor<[8],f32>, !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,8],f32>
  return %0 : !torch.vtensor<[4,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],f32>, %arg1: !torch.vtensor<[4,1],f32>) -> !torch.vtensor<[4,8],f32> {
  %abs_1 = torch.aten.abs %arg1 : !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_2 = torch.aten.lt.Tensor %arg1, %cst_2 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %ceil_1 = torch.aten.ceil %arg1 : !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %floor_1 = torch.aten.floor %arg1 : !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %where_1 = torch.aten.where.self %lt_2, %ceil_1, %floor_1 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[4,1],f32>, !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %lt_1, %where_1, %cst_3 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_4, %arg0 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_5 = torch.vtensor.literal(dense<1.0> : tensor<8xf32>) : !torch.vtensor<[8],f32>
  %lt_3 = torch.aten.lt.Tensor %where_2, %cst_2 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %eq_1 = torch.aten.eq.Tensor %where_2, %cst_2 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %cst_6 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_3 = torch.aten.where.self %eq_1, %cst_5, %cst_6 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,8],f32>
  %where_4 = torch.aten.where.self %lt_3, %cst_2, %where_3 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[4,8],f32> -> !torch.vtensor<[4,8],f32>
  %int1_1 = torch.constant.int 1
  %true_1 = torch.constant.bool true
  %int61_1 = torch.constant.int 61
  %loop_1, %loop_2, %loop_3, %0 = "torch.prim.Loop"(%int61_1, %true_1, %cst_4, %cst_5, %mul_1, %where_4) ({
  ^bb0(%arg_1: !torch.int, %arg_2: !torch.vtensor<[],f32>, %arg_3: !torch.vtensor<[8],f32>, %arg_4: !torch.vtensor<[8],f32>, %arg_5: !torch.vtensor<[4,8],f32>):
    %add_1 = torch.aten.add.Tensor %arg_2, %cst_4, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
    %mul_2 = torch.aten.mul.Tensor %mul_1, %arg_4 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
    %mul_3 = torch.aten.mul.Tensor %cst_4, %arg_2 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
    %mul_4 = torch.aten.mul.Tensor %mul_3, %arg_3 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
    %sub_1 = torch.aten.sub.Tensor %mul_2, %mul_4, %int1_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8],f32>
    %eq_2 = torch.aten.eq.Tensor %where_2, %arg_2 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
    %where_5 = torch.aten.where.self %eq_2, %arg_4, %arg_5 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[4,8],f32> -> !torch.vtensor<[4,8],f32>
    "torch.prim.Loop.condition"(%true_1, %add_1, %arg_4, %sub_1, %where_5) : (!torch.bool, !torch.vtensor<[],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[4,8],f32>) -> ()
  }) : (!torch.int, !torch.bool, !torch.vtensor<[],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[4,8],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[4,8],f32>)
  return %0 : !torch.vtensor<[4,8],f32>
}
