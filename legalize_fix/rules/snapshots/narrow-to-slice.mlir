func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,3],bf16> {
  %int2 = torch.constant.int 2
  %int-4 = torch.constant.int -4
  %int3 = torch.constant.int 3
  %0 = torch.operator "torch.aten.narrow_copy"(%arg0, %int2, %int-4, %int3) : (!torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.int, !torch.int) -> !torch.vtensor<[2,3,3],bf16>
  return %0 : !torch.vtensor<[2,3,3],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,3],bf16> {
  %int2_1 = torch.constant.int 2
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %0 = torch.aten.slice.Tensor %arg0, %int2_1, %int2_1, %int5_1, %int1_1 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],bf16>
  return %0 : !torch.vtensor<[2,3,3],bf16>
}
