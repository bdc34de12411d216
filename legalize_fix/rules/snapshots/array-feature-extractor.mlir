func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,2],f32> attributes {torch.onnx_meta.opset_version = 1 : si64, torch.onnx_meta.opset_versions = {ai.onnx.ml = 1 : si64}} {
  %0 = torch.operator "onnx.ArrayFeatureExtractor"(%arg0, %arg1) : (!torch.vtensor<[5],f32>, !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,2],f32>
  return %0 : !torch.vtensor<[1,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[5],f32>, %arg1: !torch.vtensor<[2],si64>) -> !torch.vtensor<[1,2],f32> attributes {torch.onnx_meta.opset_version = 1 : si64, torch.onnx_meta.opset_versions = {ai.onnx.ml = 1 : si64}} {
  %int1_1 = torch.constant.int 1
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[5],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2],i1>
  %cst_2 = torch.vtensor.literal(dense<5> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[2],i1>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64> -> !torch.vtensor<[2],si64>
  %0 = torch.aten.index_select %view_1, %int1_1, %where_1 : !torch.vtensor<[1,5],f32>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[1,2],f32>
  return %0 : !torch.vtensor<[1,2],f32>
}
