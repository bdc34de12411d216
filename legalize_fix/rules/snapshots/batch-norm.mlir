func.func @main(%arg0: !torch.vtensor<[4,3,5],bf16>, %arg1: !torch.vtensor<[3],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[3],f32>, %arg4: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[4,3,5],bf16>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) {
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %0:3 = torch.operator "torch.aten.miopen_batch_norm"(%arg0, %arg1, %arg2, %arg3, %arg4, %true, %float1.000000e-01, %float1.000000e-05) : (!torch.vtensor<[4,3,5],bf16>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.bool, !torch.float, !torch.float) -> (!torch.vtensor<[4,3,5],bf16>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>)
  return %0#0, %0#1, %0#2 : !torch.vtensor<[4,3,5],bf16>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,3,5],bf16>, %arg1: !torch.vtensor<[3],f32>, %arg2: !torch.vtensor<[3],f32>, %arg3: !torch.vtensor<[3],f32>, %arg4: !torch.vtensor<[3],f32>) -> (!torch.vtensor<[4,3,5],bf16>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>) {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,3,5],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,3,5],f32>
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %to_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,1],f32>
  %cst_1 = torch.vtensor.literal(dense<20.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[1,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3,1],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_1, %div_1, %int1_1 : !torch.vtensor<[4,3,5],f32>, !torch.vtensor<[1,3,1],f32>, !torch.int -> !torch.vtensor<[4,3,5],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[4,3,5],f32>, !torch.vtensor<[4,3,5],f32> -> !torch.vtensor<[4,3,5],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,3,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,3,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[1,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[1,3,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1,3,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[1,3,1],f32> -> !torch.vtensor<[1,3,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[4,3,5],f32>, !torch.vtensor<[1,3,1],f32> -> !torch.vtensor<[4,3,5],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int1_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1],f32>
  %view_2 = torch.aten.view %arg2, %list_2 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %view_1 : !torch.vtensor<[4,3,5],f32>, !torch.vtensor<[1,3,1],f32> -> !torch.vtensor<[4,3,5],f32>
  %add_2 = torch.aten.add.Tensor %mul_3, %view_2, %int1_1 : !torch.vtensor<[4,3,5],f32>, !torch.vtensor<[1,3,1],f32>, !torch.int -> !torch.vtensor<[4,3,5],f32>
  %list_3 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %div_1, %list_3 : !torch.vtensor<[1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %view_4 = torch.aten.view %rsqrt_1, %list_3 : !torch.vtensor<[1,3,1],f32>, !torch.list<int> -> !torch.vtensor<[3],f32>
  %int15_1 = torch.constant.int 15
  %0 = torch.aten.to.dtype %add_2, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,3,5],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,3,5],bf16>
  return %0#0, %view_3, %view_4 : !torch.vtensor<[4,3,5],bf16>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
}
