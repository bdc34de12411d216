func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],complex<f32>> {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %1 = torch.operator "torch.aten._fft_r2c"(%arg0, %0, %int2, %false) : (!torch.vtensor<[2,5],f32>, !torch.list<int>, !torch.int, !torch.bool) -> !torch.vtensor<[2,5],complex<f32>>
  return %1 : !torch.vtensor<[2,5],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],complex<f32>> {
  %cst_1 = torch.vtensor.literal(dense<[[1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 0.309017, -0.809017, -0.809017, 0.309017], [1.0, -0.809017, 0.309017, 0.309017, -0.809017], [1.0, -0.809017, 0.309017, 0.309017, -0.809017], [1.0, 0.309017, -0.809017, -0.809017, 0.309017]]> : tensor<5x5xf32>) : !torch.vtensor<[5,5],f32>
  %cst_2 = torch.vtensor.literal(dense<[[0.0, 0.0, 0.0, 0.0, 0.0], [0.0, -0.95105654, -0.58778524, 0.58778524, 0.95105654], [0.0, -0.58778524, 0.95105654, -0.95105654, 0.58778524], [0.0, 0.58778524, -0.95105654, 0.95105654, -0.58778524], [0.0, 0.95105654, 0.58778524, -0.58778524, -0.95105654]]> : tensor<5x5xf32>) : !torch.vtensor<[5,5],f32>
  %matmul_1 = torch.aten.matmul %arg0, %cst_1 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[2,5],f32>
  %matmul_2 = torch.aten.matmul %arg0, %cst_2 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[5,5],f32> -> !torch.vtensor<[2,5],f32>
  %cst_3 = torch.vtensor.literal(dense<0.2> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %matmul_1, %cst_3 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,5],f32>
  %mul_2 = torch.aten.mul.Tensor %matmul_2, %cst_3 : !torch.vtensor<[2,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,5],f32>
  %int2_1 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %mul_1, %int2_1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %mul_2, %int2_1 : !torch.vtensor<[2,5],f32>, !torch.int -> !torch.vtensor<[2,5,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[2,5,1],f32>, !torch.vtensor<[2,5,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,2],f32>
  %1 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[2,5,2],f32> -> !torch.vtensor<[2,5],complex<f32>>
  return %1 : !torch.vtensor<[2,5],complex<f32>>
}
