func.func private @causal(%b: !torch.vtensor<[],si32>, %h: !torch.vtensor<[],si32>, %q: !torch.vtensor<[],si32>, %k: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
  %0 = torch.aten.ge.Tensor %q, %k : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}
func.func @main(%arg0: !torch.vtensor<[1,2,4,8],f32>, %arg1: !torch.vtensor<[1,2,4,8],f32>, %arg2: !torch.vtensor<[1,2,4,8],f32>) -> !torch.vtensor<[1,2,4,8],f32> {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0, %1, %2 = torch.hop_flex_attention %arg0, %arg1, %arg2, %none, %false, %false {mask_mod_fn = @causal} : !torch.vtensor<[1,2,4,8],f32>, !torch.vtensor<[1,2,4,8],f32>, !torch.vtensor<[1,2,4,8],f32>, !torch.none, !torch.bool, !torch.bool -> !torch.vtensor<[1,2,4,8],f32>, !torch.none, !torch.none
  return %0 : !torch.vtensor<[1,2,4,8],f32>
}
// -----
func.func private @causal(%b: !torch.vtensor<[],si32>, %h: !torch.vtensor<[],si32>, %q: !torch.vtensor<[],si32>, %k: !torch.vtensor<[],si32>) -> !torch.vtensor<[],i1> {
  %0 = torch.aten.ge.Tensor %q, %k : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
  return %0 : !torch.vtensor<[],i1>
}
func.func @main(%arg0: !torch.vtensor<[1,2,4,8],f32>, %arg1: !torch.vtensor<[1,2,4,8],f32>, %arg2: !torch.vtensor<[1,2,4,8],f32>) -> !torch.vtensor<[1,2,4,8],f32> {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1, %int3_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_1 : !torch.vtensor<[1,2,4,8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,8,4],f32>
  %matmul_1 = torch.aten.matmul %arg0, %permute_1 : !torch.vtensor<[1,2,4,8],f32>, !torch.vtensor<[1,2,8,4],f32> -> !torch.vtensor<[1,2,4,4],f32>
  %cst_1 = torch.vtensor.literal(dense<0.35355338> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %matmul_1, %cst_1 : !torch.vtensor<[1,2,4,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4,4],f32>
  %none_1 = torch.constant.none
  %int4_1 = torch.constant.int 4
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[4],si32>, !torch.list<int> -> !torch.vtensor<[1,1,4,1],si32>
  %list_3 = torch.prim.ListConstruct %int1_1, %int1_1, %int1_1, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arange_1, %list_3 : !torch.vtensor<[4],si32>, !torch.list<int> -> !torch.vtensor<[1,1,1,4],si32>
  %ge_1 = torch.aten.ge.Tensor %view_1, %view_2 : !torch.vtensor<[1,1,4,1],si32>, !torch.vtensor<[1,1,1,4],si32> -> !torch.vtensor<[1,1,4,4],i1>
  %cst_2 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %ge_1, %mul_1, %cst_2 : !torch.vtensor<[1,1,4,4],i1>, !torch.vtensor<[1,2,4,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4,4],f32>
  %list_4 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %where_1, %list_4, %true_1 : !torch.vtensor<[1,2,4,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,4,1],f32>
  %abs_1 = torch.aten.abs %amax_1 : !torch.vtensor<[1,2,4,1],f32> -> !torch.vtensor<[1,2,4,1],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_3 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4,1],i1>
  %cst_4 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %lt_1, %amax_1, %cst_4 : !torch.vtensor<[1,2,4,1],i1>, !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4,1],f32>
  %sub_1 = torch.aten.sub.Tensor %where_1, %where_2, %int1_1 : !torch.vtensor<[1,2,4,4],f32>, !torch.vtensor<[1,2,4,1],f32>, !torch.int -> !torch.vtensor<[1,2,4,4],f32>
  %exp_1 = torch.aten.exp %sub_1 : !torch.vtensor<[1,2,4,4],f32> -> !torch.vtensor<[1,2,4,4],f32>
  %sum_1 = torch.aten.sum.dim_IntList %exp_1, %list_4, %true_1, %none_1 : !torch.vtensor<[1,2,4,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,1],f32>
  %eq_1 = torch.aten.eq.Tensor %sum_1, %cst_3 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4,1],i1>
  %cst_5 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_3 = torch.aten.where.self %eq_1, %cst_5, %sum_1 : !torch.vtensor<[1,2,4,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,4,1],f32> -> !torch.vtensor<[1,2,4,1],f32>
  %eq_2 = torch.aten.eq.Tensor %where_3, %cst_4 : !torch.vtensor<[1,2,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4,1],i1>
  %cst_6 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_4 = torch.aten.where.self %eq_2, %cst_6, %where_3 : !torch.vtensor<[1,2,4,1],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,2,4,1],f32> -> !torch.vtensor<[1,2,4,1],f32>
  %div_1 = torch.aten.div.Tensor %exp_1, %where_4 : !torch.vtensor<[1,2,4,4],f32>, !torch.vtensor<[1,2,4,1],f32> -> !torch.vtensor<[1,2,4,4],f32>
  %0 = torch.aten.matmul %div_1, %arg2 : !torch.vtensor<[1,2,4,4],f32>, !torch.vtensor<[1,2,4,8],f32> -> !torch.vtensor<[1,2,4,8],f32>
  return %0 : !torch.vtensor<[1,2,4,8],f32>
}
