func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.onnx_meta.opset_version = 26 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<1> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %1 = torch.operator "onnx.CumProd"(%arg0, %0) {torch.onnx.exclusive = 1 : si64, torch.onnx.reverse = 1 : si64} : (!torch.vtensor<[2,5],f32>, !torch.vtensor<[],si64>) -> !torch.vtensor<[2,5],f32>
  return %1 : !torch.vtensor<[2,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,5],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.onnx_meta.opset_version = 26 : si64} {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %arg0, %list_1 : !torch.vtensor<[2,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5],f32>
  %cst_1 = torch.vtensor.literal(dense<1.0> : tensor<2x1xf32>) : !torch.vtensor<[2,1],f32>
  %list_2 = torch.prim.ListConstruct %cst_1, %flip_1 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,5],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,6],f32>
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %slice_1 = torch.aten.slice.Tensor %cat_1, %int1_1, %int0_1, %int5_1, %int1_1 : !torch.vtensor<[2,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,5],f32>
  %int4_1 = torch.constant.int 4
  %slice_2 = torch.aten.slice.Tensor %slice_1, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_3 = torch.aten.slice.Tensor %slice_1, %int1_1, %int1_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %slice_4 = torch.aten.slice.Tensor %slice_1, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_2, %slice_3 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],f32>
  %list_3 = torch.prim.ListConstruct %slice_4, %mul_1 : (!torch.vtensor<[2,1],f32>, !torch.vtensor<[2,4],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_3, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %int3_1 = torch.constant.int 3
  %slice_5 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int2_1 = torch.constant.int 2
  %slice_6 = torch.aten.slice.Tensor %cat_2, %int1_1, %int2_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %slice_7 = torch.aten.slice.Tensor %cat_2, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_5, %slice_6 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %list_4 = torch.prim.ListConstruct %slice_7, %mul_2 : (!torch.vtensor<[2,2],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %cat_3 = torch.aten.cat %list_4, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %slice_8 = torch.aten.slice.Tensor %cat_3, %int1_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_9 = torch.aten.slice.Tensor %cat_3, %int1_1, %int4_1, %int5_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,1],f32>
  %slice_10 = torch.aten.slice.Tensor %cat_3, %int1_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[2,5],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4],f32>
  %mul_3 = torch.aten.mul.Tensor %slice_8, %slice_9 : !torch.vtensor<[2,1],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,1],f32>
  %list_5 = torch.prim.ListConstruct %slice_10, %mul_3 : (!torch.vtensor<[2,4],f32>, !torch.vtensor<[2,1],f32>) -> !torch.list<vtensor>
  %cat_4 = torch.aten.cat %list_5, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,5],f32>
  %1 = torch.aten.flip %cat_4, %list_1 : !torch.vtensor<[2,5],f32>, !torch.list<int> -> !torch.vtensor<[2,5],f32>
  return %1 : !torch.vtensor<[2,5],f32>
}
