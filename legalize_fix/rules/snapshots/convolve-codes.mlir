func.func @main(%arg0: !torch.vtensor<[1,2,3,3],si8>, %arg1: !torch.vtensor<[4,2,1,1],si8>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,4,3,3],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %a = torch.operator "onnx.DequantizeLinear"(%arg0, %arg2) : (!torch.vtensor<[1,2,3,3],si8>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,3,3],f32>
  %b = torch.operator "onnx.DequantizeLinear"(%arg1, %arg2) : (!torch.vtensor<[4,2,1,1],si8>, !torch.vtensor<[],f32>) -> !torch.vtensor<[4,2,1,1],f32>
  %0 = torch.operator "onnx.Conv"(%a, %b) : (!torch.vtensor<[1,2,3,3],f32>, !torch.vtensor<[4,2,1,1],f32>) -> !torch.vtensor<[1,4,3,3],f32>
  return %0 : !torch.vtensor<[1,4,3,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,3,3],si8>, %arg1: !torch.vtensor<[4,2,1,1],si8>, %arg2: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,4,3,3],f32> attributes {torch.onnx_meta.opset_version = 17 : si64} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,2,1,1],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,2,1,1],si32>
  %to_2 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,3,3],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,3],si32>
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int1_1, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %to_2, %list_1 : !torch.vtensor<[1,2,3,3],si32>, !torch.list<int> -> !torch.vtensor<[1,2,1,3,3],si32>
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %to_1, %list_2 : !torch.vtensor<[4,2,1,1],si32>, !torch.list<int> -> !torch.vtensor<[1,4,2],si32>
  %int9_1 = torch.constant.int 9
  %list_3 = torch.prim.ListConstruct %int1_1, %int1_1, %int2_1, %int9_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %view_1, %list_3 : !torch.vtensor<[1,2,1,3,3],si32>, !torch.list<int> -> !torch.vtensor<[1,1,2,9],si32>
  %list_4 = torch.prim.ListConstruct %int1_1, %int1_1, %int4_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %view_2, %list_4 : !torch.vtensor<[1,4,2],si32>, !torch.list<int> -> !torch.vtensor<[1,1,4,2],si32>
  %matmul_1 = torch.aten.matmul %view_4, %view_3 : !torch.vtensor<[1,1,4,2],si32>, !torch.vtensor<[1,1,2,9],si32> -> !torch.vtensor<[1,1,4,9],si32>
  %list_5 = torch.prim.ListConstruct %int1_1, %int4_1, %int3_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %matmul_1, %list_5 : !torch.vtensor<[1,1,4,9],si32>, !torch.list<int> -> !torch.vtensor<[1,4,3,3],si32>
  %int6_1 = torch.constant.int 6
  %to_3 = torch.aten.to.dtype %view_5, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,4,3,3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,4,3,3],f32>
  %mul_1 = torch.aten.mul.Tensor %arg2, %arg2 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %list_6 = torch.prim.ListConstruct %int1_1, %int1_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %mul_1, %list_6 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,1],f32>
  %0 = torch.aten.mul.Tensor %to_3, %view_6 : !torch.vtensor<[1,4,3,3],f32>, !torch.vtensor<[1,1,1,1],f32> -> !torch.vtensor<[1,4,3,3],f32>
  return %0 : !torch.vtensor<[1,4,3,3],f32>
}
