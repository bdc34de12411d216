func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,2,3],bf16> {
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int2_0 = torch.constant.int 2
  %0 = torch.aten.unfold %arg0, %int2, %int3, %int2_0 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,2,3],bf16>
  return %0 : !torch.vtensor<[2,3,2,3],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,6],bf16>) -> !torch.vtensor<[2,3,2,3],bf16> {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %cst_1 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %arange_1, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],si64>
  %list_1 = torch.prim.ListConstruct %int2_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %mul_1, %list_1 : !torch.vtensor<[2],si64>, !torch.list<int> -> !torch.vtensor<[2,1],si64>
  %int3_1 = torch.constant.int 3
  %arange_2 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %add_1 = torch.aten.add.Tensor %view_1, %arange_2, %int1_1 : !torch.vtensor<[2,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[2,3],si64>
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_1, %list_2 : !torch.vtensor<[2,3],si64>, !torch.list<int> -> !torch.vtensor<[6],si64>
  %index_select_1 = torch.aten.index_select %arg0, %int2_1, %view_2 : !torch.vtensor<[2,3,6],bf16>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[2,3,6],bf16>
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1, %int2_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %index_select_1, %list_3 : !torch.vtensor<[2,3,6],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,2,3],bf16>
  return %0 : !torch.vtensor<[2,3,2,3],bf16>
}
