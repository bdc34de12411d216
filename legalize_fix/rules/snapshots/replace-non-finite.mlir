func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %none = torch.constant.none
  %float-3.000000e00 = torch.constant.float -3.000000e+00
  %0 = torch.aten.nan_to_num %arg0, %float2.000000e00, %none, %float-3.000000e00 : !torch.vtensor<[16],f32>, !torch.float, !torch.none, !torch.float -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],f32>) -> !torch.vtensor<[16],f32> {
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %cst_1 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %cst_2 = torch.vtensor.literal(dense<3.4028235e+38> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %eq_1, %cst_2, %arg0 : !torch.vtensor<[16],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[16],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],i1>
  %cst_3 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_2 = torch.aten.eq.Tensor %arg0, %cst_3 : !torch.vtensor<[16],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[16],i1>
  %cst_4 = torch.vtensor.literal(dense<-3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %eq_2, %cst_4, %where_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  %cst_5 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.where.self %ne_1, %cst_5, %where_2 : !torch.vtensor<[16],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[16],f32>
  return %0 : !torch.vtensor<[16],f32>
}
