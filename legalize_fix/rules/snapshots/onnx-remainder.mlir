func.func @main(%arg0: !torch.vtensor<[16],si32>, %arg1: !torch.vtensor<[16],si32>) -> !torch.vtensor<[16],si32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Mod"(%arg0, %arg1) : (!torch.vtensor<[16],si32>, !torch.vtensor<[16],si32>) -> !torch.vtensor<[16],si32>
  return %0 : !torch.vtensor<[16],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[16],si32>, %arg1: !torch.vtensor<[16],si32>) -> !torch.vtensor<[16],si32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %str_1 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %arg0, %arg1, %str_1 : !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32>, !torch.str -> !torch.vtensor<[16],si32>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_1 = torch.aten.lt.Tensor %arg0, %cst_1 : !torch.vtensor<[16],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[16],i1>
  %lt_2 = torch.aten.lt.Tensor %arg1, %cst_1 : !torch.vtensor<[16],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[16],i1>
  %logical_xor_1 = torch.aten.logical_xor %lt_1, %lt_2 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],i1> -> !torch.vtensor<[16],i1>
  %mul_1 = torch.aten.mul.Tensor %div_1, %arg1 : !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32> -> !torch.vtensor<[16],si32>
  %ne_1 = torch.aten.ne.Tensor %mul_1, %arg0 : !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32> -> !torch.vtensor<[16],i1>
  %logical_and_1 = torch.aten.logical_and %ne_1, %logical_xor_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],i1> -> !torch.vtensor<[16],i1>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %div_1, %cst_2, %int1_1 : !torch.vtensor<[16],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[16],si32>
  %where_1 = torch.aten.where.self %logical_and_1, %sub_1, %div_1 : !torch.vtensor<[16],i1>, !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32> -> !torch.vtensor<[16],si32>
  %mul_2 = torch.aten.mul.Tensor %where_1, %arg1 : !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32> -> !torch.vtensor<[16],si32>
  %0 = torch.aten.sub.Tensor %arg0, %mul_2, %int1_1 : !torch.vtensor<[16],si32>, !torch.vtensor<[16],si32>, !torch.int -> !torch.vtensor<[16],si32>
  return %0 : !torch.vtensor<[16],si32>
}
