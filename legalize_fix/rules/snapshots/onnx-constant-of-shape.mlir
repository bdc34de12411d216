func.func @main(%arg0: !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.ConstantOfShape"(%arg0) : (!torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %view_1 : !torch.vtensor<[],si64> -> !torch.int
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<1xf32>) : !torch.vtensor<[1],f32>
  %list_2 = torch.prim.ListConstruct %item_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.broadcast_to %cst_1, %list_2 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
