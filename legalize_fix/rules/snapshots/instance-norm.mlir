func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4,5],f32> {
  %none = torch.constant.none
  %none_0 = torch.constant.none
  %none_1 = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %arg1, %none, %none_0, %none_1, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[4],f32>, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[4],f32>) -> !torch.vtensor<[3,4,5],f32> {
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_2 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_2 : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<5.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[3,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,4,1],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %div_1, %int1_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,1],f32>, !torch.int -> !torch.vtensor<[3,4,5],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,5],f32> -> !torch.vtensor<[3,4,5],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_2 : !torch.vtensor<[3,4,5],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,4,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[3,4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,4,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[3,4,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[3,4,1],f32> -> !torch.vtensor<[3,4,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1],f32>
  %0 = torch.aten.mul.Tensor %mul_2, %view_1 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,4,1],f32> -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
