func.func @main(%arg0: !torch.vtensor<[3,4],complex<f32>>) -> !torch.vtensor<[3,4],complex<f32>> {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.operator "torch.prims.fft_c2c"(%arg0, %0, %false) : (!torch.vtensor<[3,4],complex<f32>>, !torch.list<int>, !torch.bool) -> !torch.vtensor<[3,4],complex<f32>>
  return %1 : !torch.vtensor<[3,4],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],complex<f32>>) -> !torch.vtensor<[3,4],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[3,4],complex<f32>> -> !torch.vtensor<[3,4,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[3,4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[3,4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4],f32>
  %cst_1 = torch.vtensor.literal(dense<[[1.0, 1.0, 1.0, 1.0], [1.0, 0.0, -1.0, 0.0], [1.0, -1.0, 1.0, -1.0], [1.0, 0.0, -1.0, 0.0]]> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %cst_2 = torch.vtensor.literal(dense<[[0.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, -1.0], [0.0, 0.0, 0.0, 0.0], [0.0, -1.0, 0.0, 1.0]]> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %matmul_1 = torch.aten.matmul %select_1, %cst_1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[3,4],f32>
  %matmul_2 = torch.aten.matmul %select_2, %cst_2 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[3,4],f32>
  %sub_1 = torch.aten.sub.Tensor %matmul_1, %matmul_2, %int1_1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %matmul_3 = torch.aten.matmul %select_1, %cst_2 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[3,4],f32>
  %matmul_4 = torch.aten.matmul %select_2, %cst_1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[3,4],f32>
  %add_1 = torch.aten.add.Tensor %matmul_3, %matmul_4, %int1_1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %sub_1, %int2_2 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %add_1, %int2_2 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[3,4,1],f32>, !torch.vtensor<[3,4,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,4,2],f32>
  %1 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[3,4,2],f32> -> !torch.vtensor<[3,4],complex<f32>>
  return %1 : !torch.vtensor<[3,4],complex<f32>>
}
