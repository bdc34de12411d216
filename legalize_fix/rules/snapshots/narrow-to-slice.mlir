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
  %int6_1 = torch.constant.int 6
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int2_1, %int2_1, %int6_1, %int1_1 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],bf16>
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %0 = torch.aten.slice.Tensor %slice_1, %int2_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,4],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],bf16>
  return %0 : !torch.vtensor<[2,3,3],bf16>
}
