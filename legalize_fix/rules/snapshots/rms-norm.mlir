func.func @main(%arg0: !torch.vtensor<[2,3,8],bf16>, %arg1: !torch.vtensor<[3,8],bf16>) -> !torch.vtensor<[2,3,8],bf16> {
  %int3 = torch.constant.int 3
  %int8 = torch.constant.int 8
  %0 = torch.prim.ListConstruct %int3, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %float9.999990e-07 = torch.constant.float 9.9999999999999995E-7
  %1 = torch.aten.rms_norm %arg0, %0, %arg1, %float9.999990e-07 : !torch.vtensor<[2,3,8],bf16>, !torch.list<int>, !torch.vtensor<[3,8],bf16>, !torch.float -> !torch.vtensor<[2,3,8],bf16>
  return %1 : !torch.vtensor<[2,3,8],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],bf16>, %arg1: !torch.vtensor<[3,8],bf16>) -> !torch.vtensor<[2,3,8],bf16> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3,8],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,8],f32>
  %mul_1 = torch.aten.mul.Tensor %to_1, %to_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,1,1],f32>
  %cst_1 = torch.vtensor.literal(dense<24.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,1,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-06> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %div_1, %cst_2, %int1_1 : !torch.vtensor<[2,1,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,1,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_1 : !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,1,1],f32>
  %mul_2 = torch.aten.mul.Tensor %to_1, %rsqrt_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,1,1],f32> -> !torch.vtensor<[2,3,8],f32>
  %to_2 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,8],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,8],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %to_2 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %int15_1 = torch.constant.int 15
  %1 = torch.aten.to.dtype %mul_3, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3,8],bf16>
  return %1 : !torch.vtensor<[2,3,8],bf16>
}
