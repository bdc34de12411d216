func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[4],f32>) -> (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[0],ui8>) {
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %0:4 = torch.operator "torch.aten._batch_norm_with_update"(%arg0, %arg1, %arg2, %arg3, %arg4, %float1.000000e-01, %float1.000000e-05) : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.float) -> (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[0],ui8>)
  return %0#0, %0#1, %0#2, %0#3 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[0],ui8>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>, %arg2: !torch.vtensor<[4],f32>, %arg3: !torch.vtensor<[4],f32>, %arg4: !torch.vtensor<[4],f32>) -> (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[0],ui8>) {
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
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[1,4,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1,4,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[1,4,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %view_2 = torch.aten.view %arg2, %list_2 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %view_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %0 = torch.aten.add.Tensor %mul_3, %view_2, %int1_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %list_3 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %div_1, %list_3 : !torch.vtensor<[1,4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %view_4 = torch.aten.view %rsqrt_1, %list_3 : !torch.vtensor<[1,4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %int0_2 = torch.constant.int 0
  %list_4 = torch.prim.ListConstruct %int0_2 : (!torch.int) -> !torch.list<int>
  %none_2 = torch.constant.none
  %empty_1 = torch.aten.empty.memory_format %list_4, %int0_2, %none_2, %none_2, %none_2, %none_2 : !torch.list<int>, !torch.int, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[0],ui8>
  return %0#0, %view_3, %view_4, %empty_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[0],ui8>
}
