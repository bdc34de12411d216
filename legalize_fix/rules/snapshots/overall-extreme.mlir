func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[],f32> {
  %0 = torch.aten.max %arg0 : !torch.vtensor<[4,6],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> !torch.vtensor<[],f32> {
  %cst_1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],i1>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %where_1 = torch.aten.where.self %ne_1, %cst_2, %cst_3 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,6],si32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %where_1, %list_1, %true_1 : !torch.vtensor<[4,6],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],si32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %amax_1, %list_2 : !torch.vtensor<[1,1],si32>, !torch.list<int> -> !torch.vtensor<[],si32>
  %ne_2 = torch.aten.ne.Tensor %view_1, %cst_3 : !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[],i1>
  %amax_2 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,1],f32>
  %view_2 = torch.aten.view %amax_2, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %0 = torch.aten.where.self %ne_2, %view_2, %cst_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  return %0 : !torch.vtensor<[],f32>
}
