func.func @main(%arg0: !torch.vtensor<[3,4],complex<f32>>) -> !torch.vtensor<[2,7],f32> {
  %int2 = torch.constant.int 2
  %int7 = torch.constant.int 7
  %0 = torch.prim.ListConstruct %int2, %int7 : (!torch.int, !torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %str = torch.constant.str "ortho"
  %1 = torch.operator "torch.aten.fft_irfftn"(%arg0, %0, %none, %str) : (!torch.vtensor<[3,4],complex<f32>>, !torch.list<int>, !torch.none, !torch.str) -> !torch.vtensor<[2,7],f32>
  return %1 : !torch.vtensor<[2,7],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],complex<f32>>) -> !torch.vtensor<[2,7],f32> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[3,4],complex<f32>> -> !torch.vtensor<[3,4,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[3,4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[3,4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4],f32>
  %slice_1 = torch.aten.slice.Tensor %select_1, %int0_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_2 = torch.aten.slice.Tensor %select_2, %int0_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %slice_1, %list_1 : !torch.vtensor<[2,4],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %permute_2 = torch.aten.permute %slice_2, %list_1 : !torch.vtensor<[2,4],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %cst_1 = torch.vtensor.literal(dense<[[1.0, 1.0], [1.0, -1.0]]> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %cst_2 = torch.vtensor.literal(dense<0.0> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %matmul_1 = torch.aten.matmul %permute_1, %cst_1 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[4,2],f32>
  %matmul_2 = torch.aten.matmul %permute_2, %cst_2 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[4,2],f32>
  %sub_1 = torch.aten.sub.Tensor %matmul_1, %matmul_2, %int1_1 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[4,2],f32>, !torch.int -> !torch.vtensor<[4,2],f32>
  %matmul_3 = torch.aten.matmul %permute_1, %cst_2 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[4,2],f32>
  %matmul_4 = torch.aten.matmul %permute_2, %cst_1 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[2,2],f32> -> !torch.vtensor<[4,2],f32>
  %add_1 = torch.aten.add.Tensor %matmul_3, %matmul_4, %int1_1 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[4,2],f32>, !torch.int -> !torch.vtensor<[4,2],f32>
  %permute_3 = torch.aten.permute %sub_1, %list_1 : !torch.vtensor<[4,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %permute_4 = torch.aten.permute %add_1, %list_1 : !torch.vtensor<[4,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %int4_1 = torch.constant.int 4
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %eq_1 = torch.aten.eq.Tensor %arange_1, %cst_3 : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
  %cst_4 = torch.vtensor.literal(dense<2> : tensor<si32>) : !torch.vtensor<[],si32>
  %mul_1 = torch.aten.mul.Tensor %cst_4, %arange_1 : !torch.vtensor<[],si32>, !torch.vtensor<[4],si32> -> !torch.vtensor<[4],si32>
  %cst_5 = torch.vtensor.literal(dense<7> : tensor<si32>) : !torch.vtensor<[],si32>
  %eq_2 = torch.aten.eq.Tensor %mul_1, %cst_5 : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
  %logical_or_1 = torch.aten.logical_or %eq_1, %eq_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
  %cst_6 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %permute_3, %cst_6 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,4],f32>
  %mul_3 = torch.aten.mul.Tensor %permute_4, %cst_6 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,4],f32>
  %where_1 = torch.aten.where.self %logical_or_1, %permute_3, %mul_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %cst_7 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_2 = torch.aten.where.self %logical_or_1, %cst_7, %mul_3 : !torch.vtensor<[4],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %cst_8 = torch.vtensor.literal(dense<[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 0.6234898, -0.22252093, -0.90096885, -0.90096885, -0.22252093, 0.6234898], [1.0, -0.22252093, -0.90096885, 0.6234898, 0.6234898, -0.90096885, -0.22252093], [1.0, -0.90096885, 0.6234898, -0.22252093, -0.22252093, 0.6234898, -0.90096885]]> : tensor<4x7xf32>) : !torch.vtensor<[4,7],f32>
  %cst_9 = torch.vtensor.literal(dense<[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.7818315, 0.9749279, 0.43388373, -0.43388373, -0.9749279, -0.7818315], [0.0, 0.9749279, -0.43388373, -0.7818315, 0.7818315, 0.43388373, -0.9749279], [0.0, 0.43388373, -0.7818315, 0.9749279, -0.9749279, 0.7818315, -0.43388373]]> : tensor<4x7xf32>) : !torch.vtensor<[4,7],f32>
  %matmul_5 = torch.aten.matmul %where_1, %cst_8 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,7],f32> -> !torch.vtensor<[2,7],f32>
  %matmul_6 = torch.aten.matmul %where_2, %cst_9 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[4,7],f32> -> !torch.vtensor<[2,7],f32>
  %sub_2 = torch.aten.sub.Tensor %matmul_5, %matmul_6, %int1_1 : !torch.vtensor<[2,7],f32>, !torch.vtensor<[2,7],f32>, !torch.int -> !torch.vtensor<[2,7],f32>
  %cst_10 = torch.vtensor.literal(dense<0.26726124> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.aten.mul.Tensor %sub_2, %cst_10 : !torch.vtensor<[2,7],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,7],f32>
  return %1 : !torch.vtensor<[2,7],f32>
}
