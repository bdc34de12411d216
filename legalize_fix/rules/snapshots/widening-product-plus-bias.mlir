func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[3,4],bf16>, %arg2: !torch.vtensor<[4,2],bf16>) -> !torch.vtensor<[3,2],f32> {
  %int6 = torch.constant.int 6
  %int1 = torch.constant.int 1
  %int1_0 = torch.constant.int 1
  %0 = torch.operator "torch.aten.addmm.dtype"(%arg0, %arg1, %arg2, %int6, %int1, %int1_0) : (!torch.vtensor<[2],f32>, !torch.vtensor<[3,4],bf16>, !torch.vtensor<[4,2],bf16>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[3,4],bf16>, %arg2: !torch.vtensor<[4,2],bf16>) -> !torch.vtensor<[3,2],f32> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],f32>
  %to_2 = torch.aten.to.dtype %arg2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,2],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,2],f32>
  %matmul_1 = torch.aten.matmul %to_1, %to_2 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,2],f32> -> !torch.vtensor<[3,2],f32>
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.add.Tensor %matmul_1, %arg0, %int1_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
