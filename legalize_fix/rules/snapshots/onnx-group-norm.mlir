func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.GroupNormalization"(%arg0, %arg1, %arg2) {torch.onnx.num_groups = 2 : si64} : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int3_1 = torch.constant.int 3
  %int2_1 = torch.constant.int 2
  %int10_1 = torch.constant.int 10
  %list_1 = torch.prim.ListConstruct %int3_1, %int2_1, %int10_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,4,5],f32>, !torch.list<int> -> !torch.vtensor<[3,2,10],f32>
  %list_2 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %view_1, %list_2, %true_1, %none_1 : !torch.vtensor<[3,2,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1],f32>
  %cst_1 = torch.vtensor.literal(dense<10.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[3,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %view_1, %div_1, %int1_1 : !torch.vtensor<[3,2,10],f32>, !torch.vtensor<[3,2,1],f32>, !torch.int -> !torch.vtensor<[3,2,10],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[3,2,10],f32>, !torch.vtensor<[3,2,10],f32> -> !torch.vtensor<[3,2,10],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_2, %true_1, %none_1 : !torch.vtensor<[3,2,10],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,2,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[3,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[3,2,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[3,2,1],f32> -> !torch.vtensor<[3,2,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[3,2,10],f32>, !torch.vtensor<[3,2,1],f32> -> !torch.vtensor<[3,2,10],f32>
  %int4_1 = torch.constant.int 4
  %int5_1 = torch.constant.int 5
  %list_3 = torch.prim.ListConstruct %int3_1, %int4_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %mul_2, %list_3 : !torch.vtensor<[3,2,10],f32>, !torch.list<int> -> !torch.vtensor<[3,4,5],f32>
  %list_4 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arg1, %list_4 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %view_4 = torch.aten.view %arg2, %list_4 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %mul_3 = torch.aten.mul.Tensor %view_2, %view_3 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %0 = torch.aten.add.Tensor %mul_3, %view_4, %int1_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
