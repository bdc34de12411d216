func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],i1> {
  %int11 = torch.constant.int 11
  %0 = torch.prims.convert_element_type %arg0, %int11 : !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],i1>
  return %0 : !torch.vtensor<[2,3,4],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],i1> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,4],i1>
  return %0 : !torch.vtensor<[2,3,4],i1>
}
