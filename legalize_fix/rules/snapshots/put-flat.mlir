func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,2],si64>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,3],f32> {
  %true = torch.constant.bool true
  %0 = torch.operator "torch.aten.put"(%arg0, %arg1, %arg2, %true) : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[4],f32>, !torch.bool) -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,2],si64>, %arg2: !torch.vtensor<[4],f32>) -> !torch.vtensor<[2,3],f32> {
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[2,2],si64>, !torch.list<int> -> !torch.vtensor<[4],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %view_2, %cst_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %cst_2 = torch.vtensor.literal(dense<6> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %view_2, %cst_2, %int1_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[4],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %view_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],si64>
  %int0_1 = torch.constant.int 0
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %view_1, %int0_1, %where_1, %arg2, %str_1, %true_1 : !torch.vtensor<[6],f32>, !torch.int, !torch.vtensor<[4],si64>, !torch.vtensor<[4],f32>, !torch.str, !torch.bool -> !torch.vtensor<[6],f32>
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %scatter_reduce_1, %list_3 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
