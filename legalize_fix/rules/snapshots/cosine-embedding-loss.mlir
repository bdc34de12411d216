func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[],f32> {
  %float-5.000000e-01 = torch.constant.float -5.000000e-01
  %int1 = torch.constant.int 1
  %0 = torch.aten.cosine_embedding_loss %arg0, %arg1, %arg2, %float-5.000000e-01, %int1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.int -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5],f32>, %arg1: !torch.vtensor<[4,5],f32>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[],f32> {
  %mul_1 = torch.aten.mul.Tensor %arg0, %arg1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %mul_2 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_2, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %view_2 = torch.aten.view %sum_2, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0e-12> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %view_2, %cst_1, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %mul_3 = torch.aten.mul.Tensor %arg1, %arg1 : !torch.vtensor<[4,5],f32>, !torch.vtensor<[4,5],f32> -> !torch.vtensor<[4,5],f32>
  %sum_3 = torch.aten.sum.dim_IntList %mul_3, %list_1, %true_1, %none_1 : !torch.vtensor<[4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %view_3 = torch.aten.view %sum_3, %list_2 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %add_2 = torch.aten.add.Tensor %view_3, %cst_1, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %mul_4 = torch.aten.mul.Tensor %add_1, %add_2 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %sqrt_1 = torch.aten.sqrt %mul_4 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %div_1 = torch.aten.div.Tensor %view_1, %sqrt_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg2, %cst_2 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
  %sub_1 = torch.aten.sub.Tensor %cst_2, %div_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_2 = torch.aten.eq.Tensor %arg2, %cst_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
  %cst_4 = torch.vtensor.literal(dense<-0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_2 = torch.aten.sub.Tensor %div_1, %cst_4, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %cst_5 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %sub_2, %cst_5 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
  %ne_1 = torch.aten.ne.Tensor %sub_2, %sub_2 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %sub_2, %cst_5 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %where_2 = torch.aten.where.self %eq_2, %where_1, %cst_5 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %where_3 = torch.aten.where.self %eq_1, %sub_1, %where_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %int0_1 = torch.constant.int 0
  %list_3 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %sum_4 = torch.aten.sum.dim_IntList %where_3, %list_3, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_4 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_4 = torch.aten.view %sum_4, %list_4 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %cst_6 = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.div.Tensor %view_4, %cst_6 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
