func.func @main(%arg0: !torch.vtensor<[?,2],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[2],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.SplitToSequence"(%arg0) {torch.onnx.keepdims = 0 : si64} : (!torch.vtensor<[?,2],f32>) -> !torch.list<vtensor<[2],f32>>
  %1 = torch.operator "onnx.SequenceAt"(%0, %arg1) : (!torch.list<vtensor<[2],f32>>, !torch.vtensor<[],si64>) -> !torch.vtensor<[2],f32>
  return %1 : !torch.vtensor<[2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,2],f32>, %arg1: !torch.vtensor<[],si64>) -> !torch.vtensor<[2],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,2],f32>, !torch.int -> !torch.int
  %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%size_1) : (!torch.int) -> !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %numtotensor_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %where_1, %list_1 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
  %index_select_1 = torch.aten.index_select %arg0, %int0_1, %view_1 : !torch.vtensor<[?,2],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[1,2],f32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %1 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[1,2],f32>, !torch.list<int> -> !torch.vtensor<[2],f32>
  return %1 : !torch.vtensor<[2],f32>
}
