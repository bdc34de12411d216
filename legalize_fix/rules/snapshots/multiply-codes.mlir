func.func @main(%arg0: !torch.vtensor<[2,3],si8>, %arg1: !torch.vtensor<[3,4],si8>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[2,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%arg0, %arg2) : (!torch.vtensor<[2,3],si8>, !torch.vtensor<[],f32>) -> !torch.vtensor<[2,3],f32>
  %b = torch.operator "onnx.DequantizeLinear"(%arg1, %arg2) : (!torch.vtensor<[3,4],si8>, !torch.vtensor<[],f32>) -> !torch.vtensor<[3,4],f32>
  %0 = torch.operator "onnx.MatMul"(%a, %b) : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],si8>, %arg1: !torch.vtensor<[3,4],si8>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[2,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,3],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,3],si32>
  %to_2 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3,4],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3,4],si32>
  %matmul_1 = torch.aten.matmul %to_1, %to_2 : !torch.vtensor<[2,3],si32>, !torch.vtensor<[3,4],si32> -> !torch.vtensor<[2,4],si32>
  %int6_1 = torch.constant.int 6
  %to_3 = torch.aten.to.dtype %matmul_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4],f32>
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1],f32>
  %mul_1 = torch.aten.mul.Tensor %arg2, %view_1 : !torch.vtensor<[],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[1],f32>
  %0 = torch.aten.mul.Tensor %to_3, %mul_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[1],f32> -> !torch.vtensor<[2,4],f32>
  return %0 : !torch.vtensor<[2,4],f32>
}
