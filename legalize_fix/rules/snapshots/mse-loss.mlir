func.func @main(%arg0: !torch.vtensor<[64,64],bf16>, %arg1: !torch.vtensor<[64,64],bf16>) -> !torch.vtensor<[],bf16> {
  %int2 = torch.constant.int 2
  %0 = torch.aten.mse_loss %arg0, %arg1, %int2 : !torch.vtensor<[64,64],bf16>, !torch.vtensor<[64,64],bf16>, !torch.int -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[64,64],bf16>, %arg1: !torch.vtensor<[64,64],bf16>) -> !torch.vtensor<[],bf16> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[64,64],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,64],f32>
  %to_2 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[64,64],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[64,64],f32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_1, %to_2, %int1_1 : !torch.vtensor<[64,64],f32>, !torch.vtensor<[64,64],f32>, !torch.int -> !torch.vtensor<[64,64],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[64,64],f32>, !torch.vtensor<[64,64],f32> -> !torch.vtensor<[64,64],f32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_1, %true_1, %none_1 : !torch.vtensor<[64,64],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %int15_1 = torch.constant.int 15
  %0 = torch.aten.to.dtype %view_1, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],bf16>
  return %0 : !torch.vtensor<[],bf16>
}
