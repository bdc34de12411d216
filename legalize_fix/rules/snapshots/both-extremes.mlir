func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %int0, %false : !torch.vtensor<[4,6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
  return %min, %max : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) {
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
  %min = torch.aten.where.self %ne_2, %view_2, %cst_1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6],f32>
  %cst_4 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_3 = torch.aten.ne.Tensor %arg0, %cst_4 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,6],i1>
  %where_2 = torch.aten.where.self %ne_3, %cst_2, %cst_3 : !torch.vtensor<[4,6],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[4,6],si32>
  %amax_2 = torch.aten.amax %where_2, %list_1, %true_1 : !torch.vtensor<[4,6],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],si32>
  %view_3 = torch.aten.view %amax_2, %list_2 : !torch.vtensor<[1,6],si32>, !torch.list<int> -> !torch.vtensor<[6],si32>
  %ne_4 = torch.aten.ne.Tensor %view_3, %cst_3 : !torch.vtensor<[6],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[6],i1>
  %amax_3 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],f32>
  %view_4 = torch.aten.view %amax_3, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %max = torch.aten.where.self %ne_4, %view_4, %cst_4 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6],f32>
  return %min, %max : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}
