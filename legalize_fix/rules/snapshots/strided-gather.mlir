func.func @main(%arg0: !torch.vtensor<[3,6],f32>) -> !torch.vtensor<[2,3],f32> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %0 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %int7 = torch.constant.int 7
  %int2_0 = torch.constant.int 2
  %1 = torch.prim.ListConstruct %int7, %int2_0 : (!torch.int, !torch.int) -> !torch.list<int>
  %int5 = torch.constant.int 5
  %2 = torch.aten.as_strided %arg0, %0, %1, %int5 : !torch.vtensor<[3,6],f32>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[2,3],f32>
  return %2 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,6],f32>) -> !torch.vtensor<[2,3],f32> {
  %int18_1 = torch.constant.int 18
  %list_1 = torch.prim.ListConstruct %int18_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,6],f32>, !torch.list<int> -> !torch.vtensor<[18],f32>
  %cst_1 = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %cst_1, %list_2 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %cst_2 = torch.vtensor.literal(dense<7> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %arange_1, %cst_2 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %add_1 = torch.aten.add.Tensor %view_2, %mul_1, %int1_1 : !torch.vtensor<[1],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %list_3 = torch.prim.ListConstruct %int2_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %add_1, %list_3 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1],si64>
  %int3_1 = torch.constant.int 3
  %arange_2 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %cst_3 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_2, %cst_3 : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
  %add_2 = torch.aten.add.Tensor %view_3, %mul_2, %int1_1 : !torch.vtensor<[2,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[2,3],si64>
  %int6_1 = torch.constant.int 6
  %list_4 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %add_2, %list_4 : !torch.vtensor<[2,3],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  %index_select_1 = torch.aten.index_select %view_1, %int0_1, %view_4 : !torch.vtensor<[18],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[6],f32>
  %list_5 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %index_select_1, %list_5 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  return %2 : !torch.vtensor<[2,3],f32>
}
