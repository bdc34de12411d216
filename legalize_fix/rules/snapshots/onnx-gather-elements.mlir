func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.GatherElements"(%arg0, %arg1) {torch.onnx.axis = 1 : si64} : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2],f32>
  return %0 : !torch.vtensor<[2,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>, %arg1: !torch.vtensor<[2,2],si64>) -> !torch.vtensor<[2,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %lt_1 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],i1>
  %cst_2 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %arg1, %cst_2, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %where_1 = torch.aten.where.self %lt_1, %add_1, %arg1 : !torch.vtensor<[2,2],i1>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
  %false_1 = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int1_1, %where_1, %false_1 : !torch.vtensor<[2,3],f32>, !torch.int, !torch.vtensor<[2,2],si64>, !torch.bool -> !torch.vtensor<[2,2],f32>
  return %0 : !torch.vtensor<[2,2],f32>
}
