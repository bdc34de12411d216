func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[2,3],f32>, %arg3: !torch.vtensor<[12,5],f32>, %arg4: !torch.vtensor<[12,3],f32>, %arg5: !torch.vtensor<[12],f32>, %arg6: !torch.vtensor<[12],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) {
  %0 = torch.prim.ListConstruct %arg1, %arg2 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %1:2 = torch.operator "torch.aten.lstm_cell"(%arg0, %0, %arg3, %arg4, %arg5, %arg6) : (!torch.vtensor<[2,5],f32>, !torch.list<vtensor>, !torch.vtensor<[12,5],f32>, !torch.vtensor<[12,3],f32>, !torch.vtensor<[12],f32>, !torch.vtensor<[12],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>)
  return %1#0, %1#1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>, %arg1: !torch.vtensor<[2,3],f32>, %arg2: !torch.vtensor<[2,3],f32>, %arg3: !torch.vtensor<[12,5],f32>, %arg4: !torch.vtensor<[12,3],f32>, %arg5: !torch.vtensor<[12],f32>, %arg6: !torch.vtensor<[12],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg3, %list_1 : !torch.vtensor<[12,5],f32>, !torch.list<int> -> !torch.vtensor<[5,12],f32>
  %matmul_1 = torch.aten.matmul %arg0, %permute_1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[5,12],f32> -> !torch.vtensor<[2,12],f32>
  %add_1 = torch.aten.add.Tensor %matmul_1, %arg5, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.vtensor<[12],f32>, !torch.int -> !torch.vtensor<[2,12],f32>
  %permute_2 = torch.aten.permute %arg4, %list_1 : !torch.vtensor<[12,3],f32>, !torch.list<int> -> !torch.vtensor<[3,12],f32>
  %matmul_2 = torch.aten.matmul %arg1, %permute_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,12],f32> -> !torch.vtensor<[2,12],f32>
  %add_2 = torch.aten.add.Tensor %matmul_2, %arg6, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.vtensor<[12],f32>, !torch.int -> !torch.vtensor<[2,12],f32>
  %add_3 = torch.aten.add.Tensor %add_1, %add_2, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.vtensor<[2,12],f32>, !torch.int -> !torch.vtensor<[2,12],f32>
  %int3_1 = torch.constant.int 3
  %slice_1 = torch.aten.slice.Tensor %add_3, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int6_1 = torch.constant.int 6
  %slice_2 = torch.aten.slice.Tensor %add_3, %int1_1, %int3_1, %int6_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int9_1 = torch.constant.int 9
  %slice_3 = torch.aten.slice.Tensor %add_3, %int1_1, %int6_1, %int9_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int12_1 = torch.constant.int 12
  %slice_4 = torch.aten.slice.Tensor %add_3, %int1_1, %int9_1, %int12_1, %int1_1 : !torch.vtensor<[2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_1, %cst_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_4 = torch.aten.add.Tensor %cst_2, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %add_4 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_2, %cst_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %exp_2 = torch.aten.exp %mul_2 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_5 = torch.aten.add.Tensor %cst_2, %exp_2, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_2 = torch.aten.div.Tensor %cst_2, %add_5 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_3 = torch.aten.mul.Tensor %div_2, %arg2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %tanh_1 = torch.aten.tanh %slice_3 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_4 = torch.aten.mul.Tensor %div_1, %tanh_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_6 = torch.aten.add.Tensor %mul_3, %mul_4, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %mul_5 = torch.aten.mul.Tensor %slice_4, %cst_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %exp_3 = torch.aten.exp %mul_5 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_7 = torch.aten.add.Tensor %cst_2, %exp_3, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_3 = torch.aten.div.Tensor %cst_2, %add_7 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %tanh_2 = torch.aten.tanh %add_6 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %1 = torch.aten.mul.Tensor %div_3, %tanh_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  return %1#0, %add_6 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>
}
