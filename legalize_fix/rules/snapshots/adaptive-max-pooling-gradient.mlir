func.func @main(%arg0: !torch.vtensor<[1,2,2,2],f32>, %arg1: !torch.vtensor<[1,2,3,3],f32>, %arg2: !torch.vtensor<[1,2,2,2],si64>) -> !torch.vtensor<[1,2,3,3],f32> {
  %0 = torch.operator "torch.aten.adaptive_max_pool2d_backward"(%arg0, %arg1, %arg2) : (!torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[1,2,2,2],si64>) -> !torch.vtensor<[1,2,3,3],f32>
  return %0 : !torch.vtensor<[1,2,3,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,2,2],f32>, %arg1: !torch.vtensor<[1,2,3,3],f32>, %arg2: !torch.vtensor<[1,2,2,2],si64>) -> !torch.vtensor<[1,2,3,3],f32> {
  %int2_1 = torch.constant.int 2
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int2_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %view_2 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[1,2,2,2],si64>, !torch.list<int> -> !torch.vtensor<[2,4],si64>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<2x9xf32>) : !torch.vtensor<[2,9],f32>
  %int1_1 = torch.constant.int 1
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_1, %int1_1, %view_2, %view_1, %str_1, %true_1 : !torch.vtensor<[2,9],f32>, !torch.int, !torch.vtensor<[2,4],si64>, !torch.vtensor<[2,4],f32>, !torch.str, !torch.bool -> !torch.vtensor<[2,9],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %scatter_reduce_1, %list_2 : !torch.vtensor<[2,9],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,3],f32>
  return %0 : !torch.vtensor<[1,2,3,3],f32>
}
