func.func @main(%arg0: !torch.vtensor<[2,0],f32>) -> !torch.vtensor<[2,3],f32> {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %0 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %float7.000000e00 = torch.constant.float 7.000000e+00
  %1 = torch.aten.constant_pad_nd %arg0, %0, %float7.000000e00 : !torch.vtensor<[2,0],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,0],f32>) -> !torch.vtensor<[2,3],f32> {
  %1 = torch.vtensor.literal(dense<7.0> : tensor<2x3xf32>) : !torch.vtensor<[2,3],f32>
  return %1 : !torch.vtensor<[2,3],f32>
}
