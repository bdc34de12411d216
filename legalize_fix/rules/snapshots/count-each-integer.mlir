func.func @main(%arg0: !torch.vtensor<[9],si64>, %arg1: !torch.vtensor<[9],f32>) -> !torch.vtensor<[?],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.bincount %arg0, %arg1, %int0 : !torch.vtensor<[9],si64>, !torch.vtensor<[9],f32>, !torch.int -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[9],si64>, %arg1: !torch.vtensor<[9],f32>) -> !torch.vtensor<[?],f32> {
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[9],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1],si64>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %amax_1, %list_2 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %cst_1 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %view_1, %cst_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %add_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_1 = torch.aten.where.self %ge_1, %add_1, %cst_2 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %where_1 : !torch.vtensor<[],si64> -> !torch.int
  %cst_3 = torch.vtensor.literal(dense<0.0> : tensor<1xf32>) : !torch.vtensor<[1],f32>
  %list_3 = torch.prim.ListConstruct %item_1 : (!torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %cst_3, %list_3 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  %str_1 = torch.constant.str "sum"
  %0 = torch.aten.scatter_reduce.two %broadcast_to_1, %int0_1, %arg0, %arg1, %str_1, %true_1 : !torch.vtensor<[?],f32>, !torch.int, !torch.vtensor<[9],si64>, !torch.vtensor<[9],f32>, !torch.str, !torch.bool -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
