func.func @main(%arg0: !torch.vtensor<[?,?],f32>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %0 = torch.operator "onnx.Reshape"(%arg0, %arg1) : (!torch.vtensor<[?,?],f32>, !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,?],f32>, %arg1: !torch.vtensor<[1],si64>) -> !torch.vtensor<[?],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %list_1 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %arg0, %int0_1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %numtotensor_1 = "torch.prim.NumToTensor.Scalar"(%size_1) : (!torch.int) -> !torch.vtensor<[],si64>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_1 = torch.aten.eq.Tensor %view_1, %cst_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_1 = torch.aten.where.self %eq_1, %numtotensor_1, %view_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %cst_2 = torch.vtensor.literal(dense<-1> : tensor<si64>) : !torch.vtensor<[],si64>
  %eq_2 = torch.aten.eq.Tensor %where_1, %cst_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %cst_3 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_2 = torch.aten.where.self %eq_2, %cst_3, %where_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %cst_3, %where_2 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %int1_1 = torch.constant.int 1
  %size_2 = torch.aten.size.int %arg0, %int1_1 : !torch.vtensor<[?,?],f32>, !torch.int -> !torch.int
  %mul_2 = torch.aten.mul.int %size_1, %size_2 : !torch.int, !torch.int -> !torch.int
  %numtotensor_2 = "torch.prim.NumToTensor.Scalar"(%mul_2) : (!torch.int) -> !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %mul_1, %cst_3 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],i1>
  %where_3 = torch.aten.where.self %ge_1, %mul_1, %cst_3 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %str_1 = torch.constant.str "trunc"
  %div_1 = torch.aten.div.Tensor_mode %numtotensor_2, %where_3, %str_1 : !torch.vtensor<[],si64>, !torch.vtensor<[],si64>, !torch.str -> !torch.vtensor<[],si64>
  %where_4 = torch.aten.where.self %eq_2, %div_1, %where_1 : !torch.vtensor<[],i1>, !torch.vtensor<[],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[],si64>
  %item_1 = torch.aten.item %where_4 : !torch.vtensor<[],si64> -> !torch.int
  %list_2 = torch.prim.ListConstruct %item_1 : (!torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %list_2 : !torch.vtensor<[?,?],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  return %0 : !torch.vtensor<[?],f32>
}
