func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[1,2,5],si64>) -> !torch.vtensor<[3,2,5],f32> {
  %int1 = torch.constant.int 1
  %0 = torch.operator "torch.aten.take_along_dim"(%arg0, %arg1, %int1) : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[1,2,5],si64>, !torch.int) -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[1,2,5],si64>) -> !torch.vtensor<[3,2,5],f32> {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[1,2,5],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[1,2,5],i1>
  %cst_2 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[1,2,5],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[1,2,5],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[1,2,5],i1>, !torch.vtensor<[1,2,5],si64>, !torch.vtensor<[1,2,5],si64> -> !torch.vtensor<[1,2,5],si64>
  %int3_1 = torch.constant.int 3
  %int2_1 = torch.constant.int 2
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int3_1, %int2_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %where_1, %list_1 : !torch.vtensor<[1,2,5],si64>, !torch.list<int> -> !torch.vtensor<[3,2,5],si64>
  %false_1 = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int1_1, %broadcast_to_1, %false_1 : !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.vtensor<[3,2,5],si64>, !torch.bool -> !torch.vtensor<[3,2,5],f32>
  return %0 : !torch.vtensor<[3,2,5],f32>
}
