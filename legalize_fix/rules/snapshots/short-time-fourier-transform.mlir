func.func @main(%arg0: !torch.vtensor<[2,24],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,5,6],complex<f32>> {
  %int8 = torch.constant.int 8
  %int3 = torch.constant.int 3
  %int6 = torch.constant.int 6
  %true = torch.constant.bool true
  %none = torch.constant.none
  %true_0 = torch.constant.bool true
  %none_1 = torch.constant.none
  %0 = torch.aten.stft %arg0, %int8, %int3, %int6, %arg1, %true, %none, %true_0, %none_1 : !torch.vtensor<[2,24],f32>, !torch.int, !torch.int, !torch.int, !torch.vtensor<[6],f32>, !torch.bool, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,5,6],complex<f32>>
  return %0 : !torch.vtensor<[2,5,6],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,24],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,5,6],complex<f32>> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg1, %list_1, %float_1 : !torch.vtensor<[6],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[8],f32>
  %int0_1 = torch.constant.int 0
  %int6_1 = torch.constant.int 6
  %int4_1 = torch.constant.int 4
  %none_2 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int6_1, %int1_1, %int4_1, %none_2, %none_2, %none_2 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
  %list_2 = torch.prim.ListConstruct %int6_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[6,1],si64>
  %cst_1 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %view_1, %cst_1 : !torch.vtensor<[6,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6,1],si64>
  %int8_1 = torch.constant.int 8
  %arange_2 = torch.aten.arange.start_step %int0_1, %int8_1, %int1_1, %int4_1, %none_2, %none_2, %none_2 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[8],si64>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_2, %cst_2 : !torch.vtensor<[8],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[8],si64>
  %add_1 = torch.aten.add.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[6,1],si64>, !torch.vtensor<[8],si64>, !torch.int -> !torch.vtensor<[6,8],si64>
  %int48_1 = torch.constant.int 48
  %list_3 = torch.prim.ListConstruct %int48_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_1, %list_3 : !torch.vtensor<[6,8],si64>, !torch.list<int> -> !torch.vtensor<[48],si64>
  %index_select_1 = torch.aten.index_select %arg0, %int1_1, %view_2 : !torch.vtensor<[2,24],f32>, !torch.int, !torch.vtensor<[48],si64> -> !torch.vtensor<[2,48],f32>
  %int2_1 = torch.constant.int 2
  %list_4 = torch.prim.ListConstruct %int2_1, %int6_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %index_select_1, %list_4 : !torch.vtensor<[2,48],f32>, !torch.list<int> -> !torch.vtensor<[2,6,8],f32>
  %mul_3 = torch.aten.mul.Tensor %view_3, %constant_pad_nd_1 : !torch.vtensor<[2,6,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[2,6,8],f32>
  %int12_1 = torch.constant.int 12
  %list_5 = torch.prim.ListConstruct %int12_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %mul_3, %list_5 : !torch.vtensor<[2,6,8],f32>, !torch.list<int> -> !torch.vtensor<[12,8],f32>
  %cst_3 = torch.vtensor.literal(dense<"0x0000803F0000803F0000803F0000803F0000803F0000803FF304353F00000000F30435BF000080BF0000803F00000000000080BF000000000000803F0000803FF30435BF00000000F304353F000080BF0000803F000080BF0000803F000080BF0000803F0000803FF30435BF00000000F304353F000080BF0000803F00000000000080BF000000000000803F0000803FF304353F00000000F30435BF000080BF"> : tensor<8x5xf32>) : !torch.vtensor<[8,5],f32>
  %cst_4 = torch.vtensor.literal(dense<"0x000000000000000000000000000000000000000000000000F30435BF000080BFF30435BF0000000000000000000080BF000000000000803F0000000000000000F30435BF0000803FF30435BF00000000000000000000000000000000000000000000000000000000F304353F000080BFF304353F00000000000000000000803F00000000000080BF0000000000000000F304353F0000803FF304353F00000000"> : tensor<8x5xf32>) : !torch.vtensor<[8,5],f32>
  %matmul_1 = torch.aten.matmul %view_4, %cst_3 : !torch.vtensor<[12,8],f32>, !torch.vtensor<[8,5],f32> -> !torch.vtensor<[12,5],f32>
  %matmul_2 = torch.aten.matmul %view_4, %cst_4 : !torch.vtensor<[12,8],f32>, !torch.vtensor<[8,5],f32> -> !torch.vtensor<[12,5],f32>
  %int5_1 = torch.constant.int 5
  %list_6 = torch.prim.ListConstruct %int2_1, %int6_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %matmul_1, %list_6 : !torch.vtensor<[12,5],f32>, !torch.list<int> -> !torch.vtensor<[2,6,5],f32>
  %view_6 = torch.aten.view %matmul_2, %list_6 : !torch.vtensor<[12,5],f32>, !torch.list<int> -> !torch.vtensor<[2,6,5],f32>
  %list_7 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_5, %list_7 : !torch.vtensor<[2,6,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,6],f32>
  %permute_2 = torch.aten.permute %view_6, %list_7 : !torch.vtensor<[2,6,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5,6],f32>
  %cst_5 = torch.vtensor.literal(dense<0.35355338> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_4 = torch.aten.mul.Tensor %permute_1, %cst_5 : !torch.vtensor<[2,5,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,5,6],f32>
  %mul_5 = torch.aten.mul.Tensor %permute_2, %cst_5 : !torch.vtensor<[2,5,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,5,6],f32>
  %int3_1 = torch.constant.int 3
  %unsqueeze_1 = torch.aten.unsqueeze %mul_4, %int3_1 : !torch.vtensor<[2,5,6],f32>, !torch.int -> !torch.vtensor<[2,5,6,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %mul_5, %int3_1 : !torch.vtensor<[2,5,6],f32>, !torch.int -> !torch.vtensor<[2,5,6,1],f32>
  %list_8 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[2,5,6,1],f32>, !torch.vtensor<[2,5,6,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_8, %int3_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5,6,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[2,5,6,2],f32> -> !torch.vtensor<[2,5,6],complex<f32>>
  return %0 : !torch.vtensor<[2,5,6],complex<f32>>
}
