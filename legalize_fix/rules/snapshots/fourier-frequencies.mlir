func.func @main() -> !torch.vtensor<[5],f32> {
  %int5 = torch.constant.int 5
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %none = torch.constant.none
  %none_0 = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.operator "torch.aten.fft_fftfreq"(%int5, %float1.000000e-01, %none, %none_0, %cpu, %false) : (!torch.int, !torch.float, !torch.none, !torch.none, !torch.Device, !torch.bool) -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}
// -----
func.func @main() -> !torch.vtensor<[5],f32> {
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si32>
  %cst_1 = torch.vtensor.literal(dense<3> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_1 = torch.aten.lt.Tensor %arange_1, %cst_1 : !torch.vtensor<[5],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[5],i1>
  %cst_2 = torch.vtensor.literal(dense<5> : tensor<si32>) : !torch.vtensor<[],si32>
  %sub_1 = torch.aten.sub.Tensor %arange_1, %cst_2, %int1_1 : !torch.vtensor<[5],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[5],si32>
  %where_1 = torch.aten.where.self %lt_1, %arange_1, %sub_1 : !torch.vtensor<[5],i1>, !torch.vtensor<[5],si32>, !torch.vtensor<[5],si32> -> !torch.vtensor<[5],si32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %where_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[5],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5],f32>
  %cst_3 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.mul.Tensor %to_1, %cst_3 : !torch.vtensor<[5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5],f32>
  return %0 : !torch.vtensor<[5],f32>
}
