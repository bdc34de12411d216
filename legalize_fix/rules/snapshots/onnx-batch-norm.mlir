func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[4],f32>) -> (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0:3 = torch.operator "onnx.BatchNormalization"(%arg0, %arg1, %arg2, %arg3, %arg4) {torch.onnx.training_mode = 1 : si64} : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) -> (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>)
  return %0#0, %0#1, %0#2 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[4],f32>) -> (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<15.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[1,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,4,1],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %div_1, %int1_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,5],f32> -> !torch.vtensor<[3,4,5],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,4,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[1,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,4,1],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %div_1, %list_2 : !torch.vtensor<[1,4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %view_2 = torch.aten.view %div_2, %list_2 : !torch.vtensor<[1,4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %list_3 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_1, %list_3 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %sub_2 = torch.aten.sub.Tensor %arg0, %view_3, %int1_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %view_2, %cst_2, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %view_4 = torch.aten.view %rsqrt_1, %list_3 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_2, %view_4 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %view_5 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %view_6 = torch.aten.view %arg2, %list_3 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %view_5 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %0 = torch.aten.add.Tensor %mul_3, %view_6, %int1_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %cst_3 = torch.vtensor.literal(dense<0.9> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %arg3, %cst_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %cst_4 = torch.vtensor.literal(dense<0.1> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_5 = torch.aten.mul.Tensor %view_1, %cst_4 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %add_2 = torch.aten.add.Tensor %mul_4, %mul_5, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %mul_6 = torch.aten.mul.Tensor %arg4, %cst_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %mul_7 = torch.aten.mul.Tensor %view_2, %cst_4 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %add_3 = torch.aten.add.Tensor %mul_6, %mul_7, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  return %0#0, %add_2, %add_3 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
}
