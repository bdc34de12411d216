func.func @main(%arg0: !torch.vtensor<[4,3],f32>, %arg1: !torch.vtensor<[6,3],si64>, %arg2: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %int0 = torch.constant.int 0
  %str = torch.constant.str "amin"
  %true = torch.constant.bool true
  %0 = torch.aten.scatter_reduce.two %arg0, %int0, %arg1, %arg2, %str, %true : !torch.vtensor<[4,3],f32>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],f32>, !torch.str, !torch.bool -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,3],f32>, %arg1: !torch.vtensor<[6,3],si64>, %arg2: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %int1_1 = torch.constant.int 1
  %int6_1 = torch.constant.int 6
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int1_1, %int6_1, %int3_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[6,3],si64>, !torch.list<int> -> !torch.vtensor<[1,6,3],si64>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_2 = torch.prim.ListConstruct %int4_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1,1],si64>
  %eq_1 = torch.aten.eq.Tensor %view_1, %view_2 : !torch.vtensor<[1,6,3],si64>, !torch.vtensor<[4,1,1],si64> -> !torch.vtensor<[4,6,3],i1>
  %view_3 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[6,3],f32>, !torch.list<int> -> !torch.vtensor<[1,6,3],f32>
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %eq_1, %view_3, %cst_1 : !torch.vtensor<[4,6,3],i1>, !torch.vtensor<[1,6,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6,3],f32>
  %list_3 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amin_1 = torch.aten.amin %where_1, %list_3, %true_1 : !torch.vtensor<[4,6,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1,3],f32>
  %list_4 = torch.prim.ListConstruct %int4_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %amin_1, %list_4 : !torch.vtensor<[4,1,3],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  %le_1 = torch.aten.le.Tensor %arg0, %view_4 : !torch.vtensor<[4,3],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[4,3],i1>
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[4,3],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[4,3],i1>
  %logical_or_1 = torch.aten.logical_or %le_1, %ne_1 : !torch.vtensor<[4,3],i1>, !torch.vtensor<[4,3],i1> -> !torch.vtensor<[4,3],i1>
  %0 = torch.aten.where.self %logical_or_1, %arg0, %view_4 : !torch.vtensor<[4,3],i1>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[4,3],f32> -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}
