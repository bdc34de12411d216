func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>) {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %values, %indices = torch.aten.min.dim %arg0, %int0, %false : !torch.vtensor<[4,6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
  return %values, %indices : !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>) {
  %cst_1 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],i1>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %where_1 = torch.aten.where.self %ne_1, %cst_2, %cst_3 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,6],si32>
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %where_1, %list_1, %true_1 : !torch.vtensor<[4,6],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],si32>
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %amax_1, %list_2 : !torch.vtensor<[1,6],si32>, !torch.list<int> -> !torch.vtensor<[6],si32>
  %ne_2 = torch.aten.ne.Tensor %view_1, %cst_3 : !torch.vtensor<[6],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[6],i1>
  %amin_1 = torch.aten.amin %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],f32>
  %view_2 = torch.aten.view %amin_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %values = torch.aten.where.self %ne_2, %view_2, %cst_1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6],f32>
  %ne_3 = torch.aten.ne.Tensor %amax_1, %cst_3 : !torch.vtensor<[1,6],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[1,6],i1>
  %where_2 = torch.aten.where.self %ne_3, %amin_1, %cst_1 : !torch.vtensor<[1,6],i1>, !torch.vtensor<[1,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %where_2 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[1,6],f32> -> !torch.vtensor<[4,6],i1>
  %ne_4 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],i1>
  %logical_or_1 = torch.aten.logical_or %eq_1, %ne_4 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[4,6],i1> -> !torch.vtensor<[4,6],i1>
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_3 = torch.prim.ListConstruct %int4_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %arange_1, %list_3 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1],si64>
  %cst_4 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_3 = torch.aten.where.self %logical_or_1, %view_3, %cst_4 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,6],si64>
  %amin_2 = torch.aten.amin %where_3, %list_1, %true_1 : !torch.vtensor<[4,6],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],si64>
  %indices = torch.aten.view %amin_2, %list_2 : !torch.vtensor<[1,6],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  return %values, %indices : !torch.vtensor<[6],f32>, !torch.vtensor<[6],si64>
}
