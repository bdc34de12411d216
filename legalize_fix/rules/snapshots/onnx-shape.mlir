func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[2],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Shape"(%arg0) : (!torch.vtensor<[?,4],f32>) -> !torch.vtensor<[2],si64>
  return %0 : !torch.vtensor<[2],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4],f32>) -> !torch.vtensor<[2],si64> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,4],f32>, !torch.int -> !torch.int
  %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%size_1) : (!torch.int) -> !torch.vtensor<[],si64>
  %cst_1 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %numtotensor_1, %list_1 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
  %view_2 = torch.aten.view %cst_1, %list_1 : !torch.vtensor<[],si64>, !torch.list<int> -> !torch.vtensor<[1],si64>
  %list_2 = torch.prim.ListConstruct %view_1, %view_2 : (!torch.vtensor<[1],si64>, !torch.vtensor<[1],si64>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_2, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2],si64>
  return %0 : !torch.vtensor<[2],si64>
}
