func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[4,1],i1>, %arg2: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4,2],f32> {
  %0 = torch.prim.ListConstruct %arg2 : (!torch.vtensor<[4],si64>) -> !torch.list<optional<vtensor>>
  %float-1.500000e00 = torch.constant.float -1.500000e+00
  %1 = torch.operator "torch.aten._unsafe_masked_index"(%arg0, %arg1, %0, %float-1.500000e00) : (!torch.vtensor<[3,2],f32>, !torch.vtensor<[4,1],i1>, !torch.list<optional<vtensor>>, !torch.float) -> !torch.vtensor<[4,2],f32>
  return %1 : !torch.vtensor<[4,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[4,1],i1>, %arg2: !torch.vtensor<[4],si64>) -> !torch.vtensor<[4,2],f32> {
  %cst_1 = torch.vtensor.literal(dense<-3> : tensor<si64>) : !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %arg2, %cst_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %where_1 = torch.aten.where.self %ge_1, %arg2, %cst_1 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
  %cst_2 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %le_1 = torch.aten.le.Tensor %where_1, %cst_2 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %where_2 = torch.aten.where.self %le_1, %where_1, %cst_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],si64>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %where_2, %cst_3 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4],i1>
  %cst_4 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %where_2, %cst_4, %int1_1 : !torch.vtensor<[4],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[4],si64>
  %where_3 = torch.aten.where.self %lt_1, %add_1, %where_2 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],si64>, !torch.vtensor<[4],si64> -> !torch.vtensor<[4],si64>
  %int0_1 = torch.constant.int 0
  %index_select_1 = torch.aten.index_select %arg0, %int0_1, %where_3 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[4,2],f32>
  %cst_5 = torch.vtensor.literal(dense<-1.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %1 = torch.aten.where.self %arg1, %index_select_1, %cst_5 : !torch.vtensor<[4,1],i1>, !torch.vtensor<[4,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,2],f32>
  return %1 : !torch.vtensor<[4,2],f32>
}
