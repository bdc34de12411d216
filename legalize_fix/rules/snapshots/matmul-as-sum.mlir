func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[4,2],f32>) -> !torch.vtensor<[3,2],f32> {
  %0 = torch.aten.mm %arg0, %arg1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,2],f32> -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[4,2],f32>) -> !torch.vtensor<[3,2],f32> {
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int3_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,1],f32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[4,2],f32>, !torch.list<int> -> !torch.vtensor<[1,4,2],f32>
  %mul_1 = torch.aten.mul.Tensor %view_1, %view_2 : !torch.vtensor<[3,4,1],f32>, !torch.vtensor<[1,4,2],f32> -> !torch.vtensor<[3,4,2],f32>
  %list_3 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %mul_1, %list_3, %true_1, %none_1 : !torch.vtensor<[3,4,2],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[3,1,2],f32>
  %list_4 = torch.prim.ListConstruct %int3_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %sum_1, %list_4 : !torch.vtensor<[3,1,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
