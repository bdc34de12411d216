func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %0 = torch.operator "onnx.Log1p"(%arg0) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> attributes {torch.onnx_meta.opset_version = 29 : si64} {
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %int1_1 = torch.constant.int 1
  %add_1 = torch.aten.add.Tensor %cst_1, %arg0, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %eq_1 = torch.aten.eq.Tensor %add_1, %cst_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %abs_1 = torch.aten.abs %arg0 : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_1, %cst_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],i1>
  %sub_1 = torch.aten.sub.Tensor %add_1, %cst_1, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %div_1 = torch.aten.div.Tensor %arg0, %sub_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %where_1 = torch.aten.where.self %lt_1, %div_1, %cst_1 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %mul_1 = torch.aten.mul.Tensor %log_1, %where_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %0 = torch.aten.where.self %eq_1, %arg0, %mul_1 : !torch.vtensor<[4],i1>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
