func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[3,2,2,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Gather"(%arg0, %arg1) {torch.onnx.axis = 1 : si64} : (!torch.vtensor<[3,4,5],f32>, !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[3,2,2,5],f32>
  return %0 : !torch.vtensor<[3,2,2,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[3,2,2,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],i1>
  %cst_2 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[2,2],i1>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[2,2],si64>, !torch.list<int> -> !torch.vtensor<[4],si64>
  %index_select_1 = torch.aten.index_select %arg0, %int1_1, %view_1 : !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.vtensor<[4],si64> -> !torch.vtensor<[3,4,5],f32>
  %int3_1 = torch.constant.int 3
  %int2_1 = torch.constant.int 2
  %int5_1 = torch.constant.int 5
  %list_2 = torch.prim.ListConstruct %int3_1, %int2_1, %int2_1, %int5_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[3,4,5],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,5],f32>
  return %0 : !torch.vtensor<[3,2,2,5],f32>
}
