func.func @main(%arg0: !torch.vtensor<[4,5,2],f32>, %arg1: !torch.vtensor<[4,2],si32>) -> !torch.vtensor<[4,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.NegativeLogLikelihoodLoss"(%arg0, %arg1) {torch.onnx.reduction = "none"} : (!torch.vtensor<[4,5,2],f32>, !torch.vtensor<[4,2],si32>) -> !torch.vtensor<[4,2],f32>
  return %0 : !torch.vtensor<[4,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,5,2],f32>, %arg1: !torch.vtensor<[4,2],si32>) -> !torch.vtensor<[4,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[4,5,2],f32>, !torch.list<int> -> !torch.vtensor<[4,2,5],f32>
  %int4_1 = torch.constant.int 4
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,2],si64>
  %list_2 = torch.prim.ListConstruct %int4_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %to_1, %list_2 : !torch.vtensor<[4,2],si64>, !torch.list<int> -> !torch.vtensor<[4,2,1],si64>
  %gather_1 = torch.aten.gather %permute_1, %int2_1, %view_1, %false_1 : !torch.vtensor<[4,2,5],f32>, !torch.int, !torch.vtensor<[4,2,1],si64>, !torch.bool -> !torch.vtensor<[4,2,1],f32>
  %list_3 = torch.prim.ListConstruct %int4_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %gather_1, %list_3 : !torch.vtensor<[4,2,1],f32>, !torch.list<int> -> !torch.vtensor<[4,2],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %0 = torch.aten.mul.Tensor %view_2, %cst_1 : !torch.vtensor<[4,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4,2],f32>
  return %0 : !torch.vtensor<[4,2],f32>
}
