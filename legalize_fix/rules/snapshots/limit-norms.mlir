func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4,6],f32> {
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %0 = torch.aten.renorm %arg0, %int2, %int0, %float2.000000e00 : !torch.vtensor<[4,6],f32>, !torch.int, !torch.int, !torch.float -> !torch.vtensor<[4,6],f32>
  return %0 : !torch.vtensor<[4,6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4,6],f32> {
  %mul_1 = torch.aten.mul.Tensor %arg0, %arg0 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %sqrt_1 = torch.aten.sqrt %sum_1 : !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %cst_1 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %gt_1 = torch.aten.gt.Tensor %sqrt_1, %cst_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0e-07> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %sqrt_1, %cst_2, %int1_1 : !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4,1],f32>
  %div_1 = torch.aten.div.Tensor %cst_1, %add_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,1],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %gt_1, %div_1, %cst_3 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[4,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,1],f32>
  %0 = torch.aten.mul.Tensor %arg0, %where_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,6],f32>
  return %0 : !torch.vtensor<[4,6],f32>
}
