func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4],i1> {
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %1 = torch.operator "torch.aten.all.dims"(%arg0, %0, %false) : (!torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool) -> !torch.vtensor<[4],i1>
  return %1 : !torch.vtensor<[4],i1>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[4],i1> {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],i1>
  %logical_not_1 = torch.aten.logical_not %ne_1 : !torch.vtensor<[4,6],i1> -> !torch.vtensor<[4,6],i1>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %where_1 = torch.aten.where.self %logical_not_1, %cst_2, %cst_3 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,6],si32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %where_1, %list_1, %true_1 : !torch.vtensor<[4,6],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[4,1],si32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %amax_1, %list_2 : !torch.vtensor<[4,1],si32>, !torch.list<int> -> !torch.vtensor<[4],si32>
  %gt_1 = torch.aten.gt.Tensor %view_1, %cst_3 : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4],i1>
  %1 = torch.aten.logical_not %gt_1 : !torch.vtensor<[4],i1> -> !torch.vtensor<[4],i1>
  return %1 : !torch.vtensor<[4],i1>
}
