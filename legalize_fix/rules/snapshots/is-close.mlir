func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[8,16],i1> {
  %float5.000000e-01 = torch.constant.float 5.000000e-01
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %true = torch.constant.bool true
  %0 = torch.aten.isclose %arg0, %arg1, %float5.000000e-01, %float1.000000e-01, %true : !torch.vtensor<[8,1],f32>, !torch.vtensor<[16],f32>, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[8,16],i1>
  return %0 : !torch.vtensor<[8,16],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8,1],f32>, %arg1: !torch.vtensor<[16],f32>) -> !torch.vtensor<[8,16],i1> {
  %eq_1 = torch.aten.eq.Tensor %arg0, %arg1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[8,16],i1>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %arg0, %arg1, %int1_1 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[16],f32>, !torch.int -> !torch.vtensor<[8,16],f32>
  %abs_1 = torch.aten.abs %sub_1 : !torch.vtensor<[8,16],f32> -> !torch.vtensor<[8,16],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %arg1 : !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %abs_2 = torch.aten.abs %mul_1 : !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %cst_2 = torch.vtensor.literal(dense<0.1> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %abs_2, %cst_2, %int1_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[16],f32>
  %abs_3 = torch.aten.abs %abs_1 : !torch.vtensor<[8,16],f32> -> !torch.vtensor<[8,16],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_3, %cst_3 : !torch.vtensor<[8,16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8,16],i1>
  %le_1 = torch.aten.le.Tensor %abs_1, %add_1 : !torch.vtensor<[8,16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[8,16],i1>
  %logical_and_1 = torch.aten.logical_and %lt_1, %le_1 : !torch.vtensor<[8,16],i1>, !torch.vtensor<[8,16],i1> -> !torch.vtensor<[8,16],i1>
  %logical_or_1 = torch.aten.logical_or %eq_1, %logical_and_1 : !torch.vtensor<[8,16],i1>, !torch.vtensor<[8,16],i1> -> !torch.vtensor<[8,16],i1>
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[8,1],f32>, !torch.vtensor<[8,1],f32> -> !torch.vtensor<[8,1],i1>
  %ne_2 = torch.aten.ne.Tensor %arg1, %arg1 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  %logical_and_2 = torch.aten.logical_and %ne_1, %ne_2 : !torch.vtensor<[8,1],i1>, !torch.vtensor<[16],i1> -> !torch.vtensor<[8,16],i1>
  %0 = torch.aten.logical_or %logical_or_1, %logical_and_2 : !torch.vtensor<[8,16],i1>, !torch.vtensor<[8,16],i1> -> !torch.vtensor<[8,16],i1>
  return %0 : !torch.vtensor<[8,16],i1>
}
