func.func @main(%arg0: !torch.vtensor<[1,1,4,4],f32>, %arg1: !torch.vtensor<[2,1,3,3],f32>) -> !torch.vtensor<[1,2,2,2],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.FusedConv"(%arg0, %arg1) {torch.onnx.activation = "Relu"} : (!torch.vtensor<[1,1,4,4],f32>, !torch.vtensor<[2,1,3,3],f32>) -> !torch.vtensor<[1,2,2,2],f32>
  return %0 : !torch.vtensor<[1,2,2,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,1,4,4],f32>, %arg1: !torch.vtensor<[2,1,3,3],f32>) -> !torch.vtensor<[1,2,2,2],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %none_1 = torch.constant.none
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %int0_1 = torch.constant.int 0
  %list_2 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %arg0, %arg1, %none_1, %list_1, %list_2, %list_1, %false_1, %list_2, %int1_1 : !torch.vtensor<[1,1,4,4],f32>, !torch.vtensor<[2,1,3,3],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,2,2],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %ge_1 = torch.aten.ge.Tensor %convolution_1, %cst_1 : !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,2,2],i1>
  %ne_1 = torch.aten.ne.Tensor %convolution_1, %convolution_1 : !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[1,2,2,2],f32> -> !torch.vtensor<[1,2,2,2],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[1,2,2,2],i1>, !torch.vtensor<[1,2,2,2],i1> -> !torch.vtensor<[1,2,2,2],i1>
  %0 = torch.aten.where.self %logical_or_1, %convolution_1, %cst_1 : !torch.vtensor<[1,2,2,2],i1>, !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,2,2],f32>
  return %0 : !torch.vtensor<[1,2,2,2],f32>
}
