func.func @main(%arg0: !torch.vtensor<[2,7],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0:3 = torch.operator "onnx.Split"(%arg0) {torch.onnx.axis = 1 : si64, torch.onnx.num_outputs = 3 : si64} : (!torch.vtensor<[2,7],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>)
  return %0#0, %0#1, %0#2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,7],f32>) -> (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %0 = torch.aten.slice.Tensor %arg0, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int6_1 = torch.constant.int 6
  %slice_1 = torch.aten.slice.Tensor %arg0, %int1_1, %int3_1, %int6_1, %int1_1 : !torch.vtensor<[2,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int7_1 = torch.constant.int 7
  %slice_2 = torch.aten.slice.Tensor %arg0, %int1_1, %int6_1, %int7_1, %int1_1 : !torch.vtensor<[2,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  return %0#0, %slice_1, %slice_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,1],f32>
}
