func.func @main() -> !torch.vtensor<[7],f32> {
  %int-1 = torch.constant.int -1
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %none = torch.constant.none
  %none_0 = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.linspace %int-1, %int2, %int7, %none, %none_0, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[7],f32>
  return %0 : !torch.vtensor<[7],f32>
}
// -----
func.func @main() -> !torch.vtensor<[7],f32> {
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %cst_2 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int0_1 = torch.constant.int 0
  %int7_1 = torch.constant.int 7
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int7_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[7],si32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %arange_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[7],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[7],f32>
  %sub_1 = torch.aten.sub.Tensor %cst_2, %cst_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[],f32>
  %cst_3 = torch.vtensor.literal(dense<6.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sub_1, %cst_3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %cst_4 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %to_1, %cst_4 : !torch.vtensor<[7],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[7],i1>
  %mul_1 = torch.aten.mul.Tensor %div_1, %to_1 : !torch.vtensor<[],f32>, !torch.vtensor<[7],f32> -> !torch.vtensor<[7],f32>
  %add_1 = torch.aten.add.Tensor %cst_1, %mul_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[7],f32>, !torch.int -> !torch.vtensor<[7],f32>
  %sub_2 = torch.aten.sub.Tensor %cst_3, %to_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[7],f32>, !torch.int -> !torch.vtensor<[7],f32>
  %mul_2 = torch.aten.mul.Tensor %div_1, %sub_2 : !torch.vtensor<[],f32>, !torch.vtensor<[7],f32> -> !torch.vtensor<[7],f32>
  %sub_3 = torch.aten.sub.Tensor %cst_2, %mul_2, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[7],f32>, !torch.int -> !torch.vtensor<[7],f32>
  %0 = torch.aten.where.self %lt_1, %add_1, %sub_3 : !torch.vtensor<[7],i1>, !torch.vtensor<[7],f32>, !torch.vtensor<[7],f32> -> !torch.vtensor<[7],f32>
  return %0 : !torch.vtensor<[7],f32>
}
