func.func @main(%arg0: !torch.vtensor<[4,3],f32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %int0 = torch.constant.int 0
  %int-2 = torch.constant.int -2
  %0 = torch.operator "torch.aten.index_add"(%arg0, %int0, %arg1, %arg2, %int-2) : (!torch.vtensor<[4,3],f32>, !torch.int, !torch.vtensor<[6],si64>, !torch.vtensor<[6,3],f32>, !torch.int) -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,3],f32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %cst_1 = torch.vtensor.literal(dense<-2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %arg2, %cst_1 : !torch.vtensor<[6,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[6,3],f32>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_2 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[6],i1>
  %cst_3 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_3, %int1_1 : !torch.vtensor<[6],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[6],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[6],i1>, !torch.vtensor<[6],si64>, !torch.vtensor<[6],si64> -> !torch.vtensor<[6],si64>
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int6_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[6],si64>, !torch.list<int> -> !torch.vtensor<[6,1],si64>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int6_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[6,1],si64>, !torch.list<int> -> !torch.vtensor<[6,3],si64>
  %int0_1 = torch.constant.int 0
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %0 = torch.aten.scatter_reduce.two %arg0, %int0_1, %broadcast_to_1, %mul_1, %str_1, %true_1 : !torch.vtensor<[4,3],f32>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],f32>, !torch.str, !torch.bool -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}
