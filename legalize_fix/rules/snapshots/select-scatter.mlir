func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[3,4,5],f32> {
  %int1 = torch.constant.int 1
  %int-2 = torch.constant.int -2
  %0 = torch.aten.select_scatter %arg0, %arg1, %int1, %int-2 : !torch.vtensor<[3,4,5],f32>, !torch.vtensor<[3,5],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[3,5],f32>) -> !torch.vtensor<[3,4,5],f32> {
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %cst_1 = torch.vtensor.literal(dense<-2> : tensor<si64>) : !torch.vtensor<[],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %cst_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %cst_3 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %cst_1, %cst_3, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %cst_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %arange_1, %where_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %eq_1, %list_1 : !torch.vtensor<[4],i1>, !torch.list<int> -> !torch.vtensor<[1,4,1],i1>
  %int3_1 = torch.constant.int 3
  %int5_1 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int3_1, %int1_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[3,5],f32>, !torch.list<int> -> !torch.vtensor<[3,1,5],f32>
  %0 = torch.aten.where.self %view_1, %view_2, %arg0 : !torch.vtensor<[1,4,1],i1>, !torch.vtensor<[3,1,5],f32>, !torch.vtensor<[3,4,5],f32> -> !torch.vtensor<[3,4,5],f32>
  return %0 : !torch.vtensor<[3,4,5],f32>
}
