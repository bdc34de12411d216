func.func @main(%arg0: !torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,1,1],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.GlobalMaxPool"(%arg0) : (!torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,1,1],f32>
  return %0 : !torch.vtensor<[2,2,1,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,3,4],f32>) -> !torch.vtensor<[2,2,1,1],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0xFF800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %ne_1 = torch.aten.ne.Tensor %arg0, %cst_1 : !torch.vtensor<[2,2,3,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,3,4],i1>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si32>) : !torch.vtensor<[],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %where_1 = torch.aten.where.self %ne_1, %cst_2, %cst_3 : !torch.vtensor<[2,2,3,4],i1>, !torch.vtensor<[],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2,2,3,4],si32>
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %where_1, %list_1, %true_1 : !torch.vtensor<[2,2,3,4],si32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,1,1],si32>
  %ne_2 = torch.aten.ne.Tensor %amax_1, %cst_3 : !torch.vtensor<[2,2,1,1],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[2,2,1,1],i1>
  %amax_2 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[2,2,3,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,2,1,1],f32>
  %0 = torch.aten.where.self %ne_2, %amax_2, %cst_1 : !torch.vtensor<[2,2,1,1],i1>, !torch.vtensor<[2,2,1,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,2,1,1],f32>
  return %0 : !torch.vtensor<[2,2,1,1],f32>
}
