func.func @main(%arg0: !torch.vtensor<[40,8],f32>, %arg1: !torch.vtensor<[5,8],f32>) -> !torch.vtensor<[40,5],f32> {
  %0 = torch.operator "torch.aten._euclidean_dist"(%arg0, %arg1) : (!torch.vtensor<[40,8],f32>, !torch.vtensor<[5,8],f32>) -> !torch.vtensor<[40,5],f32>
  return %0 : !torch.vtensor<[40,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[40,8],f32>, %arg1: !torch.vtensor<[5,8],f32>) -> !torch.vtensor<[40,5],f32> {
  %mul_1 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[40,8],f32>, !torch.vtensor<[40,8],f32> -> !torch.vtensor<[40,8],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[40,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[40,1],f32>
  %int40_1 = torch.constant.int 40
  %list_2 = torch.prim.ListConstruct %int40_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[40,1],f32>, !torch.list<int> -> !torch.vtensor<[40],f32>
  %list_3 = torch.prim.ListConstruct %int40_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %view_1, %list_3 : !torch.vtensor<[40],f32>, !torch.list<int> -> !torch.vtensor<[40,1],f32>
  %mul_2 = torch.aten.mul.Tensor %arg1, %arg1 : !torch.vtensor<[5,8],f32>, !torch.vtensor<[5,8],f32> -> !torch.vtensor<[5,8],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_2, %list_1, %true_1, %none_1 : !torch.vtensor<[5,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[5,1],f32>
  %int5_1 = torch.constant.int 5
  %list_4 = torch.prim.ListConstruct %int5_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %sum_2, %list_4 : !torch.vtensor<[5,1],f32>, !torch.list<int> -> !torch.vtensor<[5],f32>
  %list_5 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %view_3, %list_5 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %add_1 = torch.aten.add.Tensor %view_2, %view_4, %int1_1 : !torch.vtensor<[40,1],f32>, !torch.vtensor<[1,5],f32>, !torch.int -> !torch.vtensor<[40,5],f32>
  %int0_1 = torch.constant.int 0
  %list_6 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg1, %list_6 : !torch.vtensor<[5,8],f32>, !torch.list<int> -> !torch.vtensor<[8,5],f32>
  %matmul_1 = torch.aten.matmul %arg0, %permute_1 : !torch.vtensor<[40,8],f32>, !torch.vtensor<[8,5],f32> -> !torch.vtensor<[40,5],f32>
  %cst_1 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_1, %matmul_1 : !torch.vtensor<[],f32>, !torch.vtensor<[40,5],f32> -> !torch.vtensor<[40,5],f32>
  %sub_1 = torch.aten.sub.Tensor %add_1, %mul_3, %int1_1 : !torch.vtensor<[40,5],f32>, !torch.vtensor<[40,5],f32>, !torch.int -> !torch.vtensor<[40,5],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %sub_1, %cst_2 : !torch.vtensor<[40,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[40,5],i1>
  %ne_1 = torch.aten.ne.Tensor %sub_1, %sub_1 : !torch.vtensor<[40,5],f32>, !torch.vtensor<[40,5],f32> -> !torch.vtensor<[40,5],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[40,5],i1>, !torch.vtensor<[40,5],i1> -> !torch.vtensor<[40,5],i1>
  %where_1 = torch.aten.where.self %logical_or_1, %sub_1, %cst_2 : !torch.vtensor<[40,5],i1>, !torch.vtensor<[40,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[40,5],f32>
  %0 = torch.aten.sqrt %where_1 : !torch.vtensor<[40,5],f32> -> !torch.vtensor<[40,5],f32>
  return %0 : !torch.vtensor<[40,5],f32>
}
