func.func @main() -> !torch.vtensor<[4],si64> {
  %int4 = torch.constant.int 4
  %int3 = torch.constant.int 3
  %int-2 = torch.constant.int -2
  %int4_0 = torch.constant.int 4
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.prims.iota %int4, %int3, %int-2, %int4_0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.Device, !torch.bool -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}
// -----
func.func @main() -> !torch.vtensor<[4],si64> {
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %cst_1 = torch.vtensor.literal(dense<-2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %arange_1, %cst_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
  %cst_2 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %0 = torch.aten.add.Tensor %mul_1, %cst_2, %int1_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}
