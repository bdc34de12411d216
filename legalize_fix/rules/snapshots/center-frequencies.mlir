func.func @main(%arg0: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],si64> {
  %none = torch.constant.none
  %0 = torch.operator "torch.aten.fft_ifftshift"(%arg0, %none) : (!torch.vtensor<[3],si64>, !torch.none) -> !torch.vtensor<[3],si64>
  return %0 : !torch.vtensor<[3],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3],si64>) -> !torch.vtensor<[3],si64> {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %slice_1 = torch.aten.slice.Tensor %arg0, %int0_1, %int1_1, %int3_1, %int1_1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2],si64>
  %slice_2 = torch.aten.slice.Tensor %arg0, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[3],si64>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1],si64>
  %list_1 = torch.prim.ListConstruct %slice_1, %slice_2 : (!torch.vtensor<[2],si64>, !torch.vtensor<[1],si64>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_1, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3],si64>
  return %0 : !torch.vtensor<[3],si64>
}
