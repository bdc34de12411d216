func.func @main(%arg0: !torch.vtensor<[4,16],f8E4M3FN>, %arg1: !torch.vtensor<[16,16],f8E4M3FN>, %arg2: !torch.vtensor<[4,1],f32>, %arg3: !torch.vtensor<[1,16],f32>, %arg4: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[4,16],bf16> {
  %none = torch.constant.none
  %int15 = torch.constant.int 15
  %false = torch.constant.bool false
  %0 = torch.aten._scaled_mm %arg0, %arg1, %arg2, %arg3, %arg4, %none, %int15, %false : !torch.vtensor<[4,16],f8E4M3FN>, !torch.vtensor<[16,16],f8E4M3FN>, !torch.vtensor<[4,1],f32>, !torch.vtensor<[1,16],f32>, !torch.vtensor<[16],bf16>, !torch.none, !torch.int, !torch.bool -> !torch.vtensor<[4,16],bf16>
  return %0 : !torch.vtensor<[4,16],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,16],f8E4M3FN>, %arg1: !torch.vtensor<[16,16],f8E4M3FN>, %arg2: !torch.vtensor<[4,1],f32>, %arg3: !torch.vtensor<[1,16],f32>, %arg4: !torch.vtensor<[16],bf16>) -> !torch.vtensor<[4,16],bf16> {
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,16],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16],f32>
  %to_2 = torch.aten.to.dtype %arg1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[16,16],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16,16],f32>
  %matmul_1 = torch.aten.matmul %to_1, %to_2 : !torch.vtensor<[4,16],f32>, !torch.vtensor<[16,16],f32> -> !torch.vtensor<[4,16],f32>
  %mul_1 = torch.aten.mul.Tensor %matmul_1, %arg2 : !torch.vtensor<[4,16],f32>, !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,16],f32>
  %mul_2 = torch.aten.mul.Tensor %mul_1, %arg3 : !torch.vtensor<[4,16],f32>, !torch.vtensor<[1,16],f32> -> !torch.vtensor<[4,16],f32>
  %to_3 = torch.aten.to.dtype %arg4, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[16],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %mul_2, %to_3, %int1_1 : !torch.vtensor<[4,16],f32>, !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[4,16],f32>
  %int15_1 = torch.constant.int 15
  %0 = torch.aten.to.dtype %add_1, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,16],bf16>
  return %0 : !torch.vtensor<[4,16],bf16>
}
