func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[2,2],si64>, %arg2: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,2,4],f32> {
  %none = torch.constant.none
  %0 = torch.prim.ListConstruct %arg1, %none, %arg2 : (!torch.vtensor<[2,2],si64>, !torch.none, !torch.vtensor<[2],si64>) -> !torch.list<optional<vtensor>>
  %1 = torch.aten.index.Tensor %arg0, %0 : !torch.vtensor<[3,4,5],f32>, !torch.list<optional<vtensor>> -> !torch.vtensor<[2,2,4],f32>
  return %1 : !torch.vtensor<[2,2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[2,2],si64>, %arg2: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,2,4],f32> {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],i1>
  %cst_2 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[2,2],i1>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
  %cst_3 = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %where_1, %cst_3 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],si64>
  %lt_2 = torch.aten.lt.Tensor %arg2, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %add_2 = torch.aten.add.Tensor %arg2, %cst_3, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_2 = torch.aten.where.self %lt_2, %add_2, %arg2 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %add_3 = torch.aten.add.Tensor %mul_1, %where_2, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[2],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[3,4,5],f32>, !torch.list<int> -> !torch.vtensor<[3,5,4],f32>
  %int15_1 = torch.constant.int 15
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int15_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_2 : !torch.vtensor<[3,5,4],f32>, !torch.list<int> -> !torch.vtensor<[15,4],f32>
  %list_3 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_3, %list_3 : !torch.vtensor<[2,2],si64>, !torch.list<int> -> !torch.vtensor<[4],si64>
  %index_select_1 = torch.aten.index_select %view_1, %int0_1, %view_2 : !torch.vtensor<[15,4],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[4,4],f32>
  %list_4 = torch.prim.ListConstruct %int2_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %index_select_1, %list_4 : !torch.vtensor<[4,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,4],f32>
  return %1 : !torch.vtensor<[2,2,4],f32>
}
