func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4],si64> {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0 = torch.aten.argmax %arg0, %int1, %false : !torch.vtensor<[4,6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4],si64> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1],f32>
  %eq_1 = torch.aten.eq.Tensor %arg0, %amax_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,1],f32> -> !torch.vtensor<[4,6],i1>
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[4,6],f32> -> !torch.vtensor<[4,6],i1>
  %logical_or_1 = torch.aten.logical_or %eq_1, %ne_1 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[4,6],i1> -> !torch.vtensor<[4,6],i1>
  %int0_1 = torch.constant.int 0
  %int6_1 = torch.constant.int 6
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int6_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[6],si64>
  %list_2 = torch.prim.ListConstruct %int1_1, %int6_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[1,6],si64>
  %cst_1 = torch.vtensor.literal(dense<6> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %logical_or_1, %view_1, %cst_1 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[1,6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,6],si64>
  %amin_1 = torch.aten.amin %where_1, %list_1, %true_1 : !torch.vtensor<[4,6],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1],si64>
  %list_3 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.view %amin_1, %list_3 : !torch.vtensor<[4,1],si64>, !torch.list<int> -> !torch.vtensor<[4],si64>
  return %0 : !torch.vtensor<[4],si64>
}
