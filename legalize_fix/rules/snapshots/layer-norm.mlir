func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>) {
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int8 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %arg1, %none, %float1.000000e-05 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.vtensor<[8],f32>, !torch.none, !torch.float -> !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>) {
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %arg0, %list_1, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1],f32>
  %cst_1 = torch.vtensor.literal(dense<8.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %result1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,1],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %result1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1],f32>
  %div_1 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-05> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_1, %cst_2, %int1_1 : !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %result2 = torch.aten.rsqrt %add_1 : !torch.vtensor<[2,3,1],f32> -> !torch.vtensor<[2,3,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %result2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32> -> !torch.vtensor<[2,3,8],f32>
  %result0 = torch.aten.mul.Tensor %mul_2, %arg1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[2,3,8],f32>
  return %result0, %result1, %result2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>
}
