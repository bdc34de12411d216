func.func @main(%arg0: !torch.vtensor<[2,24],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,4,13],complex<f32>> {
  %int6 = torch.constant.int 6
  %int2 = torch.constant.int 2
  %int6_0 = torch.constant.int 6
  %true = torch.constant.bool true
  %str = torch.constant.str "reflect"
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true_1 = torch.constant.bool true
  %none_2 = torch.constant.none
  %0 = torch.aten.stft.center %arg0, %int6, %int2, %int6_0, %arg1, %true, %str, %false, %none, %true_1, %none_2 : !torch.vtensor<[2,24],f32>, !torch.int, !torch.int, !torch.int, !torch.vtensor<[6],f32>, !torch.bool, !torch.str, !torch.bool, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,4,13],complex<f32>>
  return %0 : !torch.vtensor<[2,4,13],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,24],f32>, %arg1: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,4,13],complex<f32>> {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int1_1, %int4_1, %int1_1 : !torch.vtensor<[2,24],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %slice_1, %list_1 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  %int20_1 = torch.constant.int 20
  %int23_1 = torch.constant.int 23
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int20_1, %int23_1, %int1_1 : !torch.vtensor<[2,24],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %flip_2 = torch.aten.flip %slice_2, %list_1 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  %list_2 = torch.prim.ListConstruct %flip_1, %arg0, %flip_2 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,24],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,30],f32>
  %int0_1 = torch.constant.int 0
  %int13_1 = torch.constant.int 13
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int13_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[13],si64>
  %list_3 = torch.prim.ListConstruct %int13_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_3 : !torch.vtensor<[13],si64>, !torch.list<int> -> !torch.vtensor<[13,1],si64>
  %cst_1 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %view_1, %cst_1 : !torch.vtensor<[13,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[13,1],si64>
  %int6_1 = torch.constant.int 6
  %arange_2 = torch.aten.arange.start_step %int0_1, %int6_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_2, %cst_2 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],si64>
  %add_1 = torch.aten.add.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[13,1],si64>, !torch.vtensor<[6],si64>, !torch.int -> !torch.vtensor<[13,6],si64>
  %int78_1 = torch.constant.int 78
  %list_4 = torch.prim.ListConstruct %int78_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_1, %list_4 : !torch.vtensor<[13,6],si64>, !torch.list<int> -> !torch.vtensor<[78],si64>
  %index_select_1 = torch.aten.index_select %cat_1, %int1_1, %view_2 : !torch.vtensor<[2,30],f32>, !torch.int, !torch.vtensor<[78],si64> -> !torch.vtensor<[2,78],f32>
  %int2_1 = torch.constant.int 2
  %list_5 = torch.prim.ListConstruct %int2_1, %int13_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %index_select_1, %list_5 : !torch.vtensor<[2,78],f32>, !torch.list<int> -> !torch.vtensor<[2,13,6],f32>
  %mul_3 = torch.aten.mul.Tensor %view_3, %arg1 : !torch.vtensor<[2,13,6],f32>, !torch.vtensor<[6],f32> -> !torch.vtensor<[2,13,6],f32>
  %int26_1 = torch.constant.int 26
  %list_6 = torch.prim.ListConstruct %int26_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %mul_3, %list_6 : !torch.vtensor<[2,13,6],f32>, !torch.list<int> -> !torch.vtensor<[26,6],f32>
  %cst_3 = torch.vtensor.literal(dense<[[1.0, 1.0, 1.0, 1.0], [1.0, 0.5, -0.5, -1.0], [1.0, -0.5, -0.5, 1.0], [1.0, -1.0, 1.0, -1.0], [1.0, -0.5, -0.5, 1.0], [1.0, 0.5, -0.5, -1.0]]> : tensor<6x4xf32>) : !torch.vtensor<[6,4],f32>
  %cst_4 = torch.vtensor.literal(dense<[[0.0, 0.0, 0.0, 0.0], [0.0, -0.8660254, -0.8660254, 0.0], [0.0, -0.8660254, 0.8660254, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.8660254, -0.8660254, 0.0], [0.0, 0.8660254, 0.8660254, 0.0]]> : tensor<6x4xf32>) : !torch.vtensor<[6,4],f32>
  %matmul_1 = torch.aten.matmul %view_4, %cst_3 : !torch.vtensor<[26,6],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[26,4],f32>
  %matmul_2 = torch.aten.matmul %view_4, %cst_4 : !torch.vtensor<[26,6],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[26,4],f32>
  %list_7 = torch.prim.ListConstruct %int2_1, %int13_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %matmul_1, %list_7 : !torch.vtensor<[26,4],f32>, !torch.list<int> -> !torch.vtensor<[2,13,4],f32>
  %view_6 = torch.aten.view %matmul_2, %list_7 : !torch.vtensor<[26,4],f32>, !torch.list<int> -> !torch.vtensor<[2,13,4],f32>
  %list_8 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_5, %list_8 : !torch.vtensor<[2,13,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,13],f32>
  %permute_2 = torch.aten.permute %view_6, %list_8 : !torch.vtensor<[2,13,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4,13],f32>
  %int3_1 = torch.constant.int 3
  %unsqueeze_1 = torch.aten.unsqueeze %permute_1, %int3_1 : !torch.vtensor<[2,4,13],f32>, !torch.int -> !torch.vtensor<[2,4,13,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %permute_2, %int3_1 : !torch.vtensor<[2,4,13],f32>, !torch.int -> !torch.vtensor<[2,4,13,1],f32>
  %list_9 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[2,4,13,1],f32>, !torch.vtensor<[2,4,13,1],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_9, %int3_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,4,13,2],f32>
  %0 = torch.aten.view_as_complex %cat_2 : !torch.vtensor<[2,4,13,2],f32> -> !torch.vtensor<[2,4,13],complex<f32>>
  return %0 : !torch.vtensor<[2,4,13],complex<f32>>
}
