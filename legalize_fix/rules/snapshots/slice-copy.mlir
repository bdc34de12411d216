func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,3],bf16> {
  %int-1 = torch.constant.int -1
  %int1 = torch.constant.int 1
  %int99 = torch.constant.int 99
  %int2 = torch.constant.int 2
  %0 = torch.aten.slice_copy.Tensor %arg0, %int-1, %int1, %int99, %int2 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],bf16>
  return %0 : !torch.vtensor<[2,3,3],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,3],bf16> {
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %int6_1 = torch.constant.int 6
  %0 = torch.aten.slice.Tensor %arg0, %int2_1, %int1_1, %int6_1, %int2_1 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],bf16>
  return %0 : !torch.vtensor<[2,3,3],bf16>
}
