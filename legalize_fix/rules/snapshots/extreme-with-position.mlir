func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>) {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.min.dim %arg0, %int0, %false : !torch.vtensor<[4,6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
  return %values, %indices : !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>) {
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amin_1 = torch.aten.amin %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],f32>
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %values = torch.aten.view %amin_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %amin_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[1,6],f32> -> !torch.vtensor<[4,6],i1>
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],i1>
  %logical_or_1 = torch.aten.logical_or %eq_1, %ne_1 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[4,6],i1> -> !torch.vtensor<[4,6],i1>
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_3 = torch.prim.ListConstruct %int4_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_3 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1],si64>
  %cst_1 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %logical_or_1, %view_1, %cst_1 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,6],si64>
  %amin_2 = torch.aten.amin %where_1, %list_1, %true_1 : !torch.vtensor<[4,6],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],si64>
  %indices = torch.aten.view %amin_2, %list_2 : !torch.vtensor<[1,6],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  return %values, %indices : !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
}
