func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>) -> !torch.vtensor<[2,3,4,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<[2, 1, 3, 4]> : tensor<4xsi64>} : () -> !torch.vtensor<[4],si64>
  %1 = torch.operator "onnx.AffineGrid"(%arg0, %0) {torch.onnx.align_corners = 1 : si64} : (!torch.vtensor<[2,2,3],f32>, !torch.vtensor<[4],si64>) -> !torch.vtensor<[2,3,4,2],f32>
  return %1 : !torch.vtensor<[2,3,4,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,3],f32>) -> !torch.vtensor<[2,3,4,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int2_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,2,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2,1],f32>
  %list_1 = torch.prim.ListConstruct %int2_1, %int1_1, %int1_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[2,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2,1,1,2],f32>
  %slice_2 = torch.aten.slice.Tensor %arg0, %int2_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2,2,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2,1],f32>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[2,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2,1,1,2],f32>
  %int3_1 = torch.constant.int 3
  %slice_3 = torch.aten.slice.Tensor %arg0, %int2_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[2,2,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2,1],f32>
  %view_3 = torch.aten.view %slice_3, %list_1 : !torch.vtensor<[2,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2,1,1,2],f32>
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si32>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %arange_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[3],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %cst_1 = torch.vtensor.literal(dense<2.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %to_1 : !torch.vtensor<[],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_1, %cst_1, %int1_1 : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[3],f32>
  %div_1 = torch.aten.div.Tensor %sub_1, %cst_1 : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int3_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %div_1, %list_2 : !torch.vtensor<[3],f32>, !torch.list<int> -> !torch.vtensor<[1,3,1,1],f32>
  %mul_2 = torch.aten.mul.Tensor %view_4, %view_2 : !torch.vtensor<[1,3,1,1],f32>, !torch.vtensor<[2,1,1,2],f32> -> !torch.vtensor<[2,3,1,2],f32>
  %add_1 = torch.aten.add.Tensor %view_3, %mul_2, %int1_1 : !torch.vtensor<[2,1,1,2],f32>, !torch.vtensor<[2,3,1,2],f32>, !torch.int -> !torch.vtensor<[2,3,1,2],f32>
  %int4_1 = torch.constant.int 4
  %arange_2 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si32>
  %to_2 = torch.aten.to.dtype %arange_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_1, %to_2 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %cst_2 = torch.vtensor.literal(dense<3.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %sub_2 = torch.aten.sub.Tensor %mul_3, %cst_2, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %div_2 = torch.aten.div.Tensor %sub_2, %cst_2 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %list_3 = torch.prim.ListConstruct %int1_1, %int1_1, %int4_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %div_2, %list_3 : !torch.vtensor<[4],f32>, !torch.list<int> -> !torch.vtensor<[1,1,4,1],f32>
  %mul_4 = torch.aten.mul.Tensor %view_5, %view_1 : !torch.vtensor<[1,1,4,1],f32>, !torch.vtensor<[2,1,1,2],f32> -> !torch.vtensor<[2,1,4,2],f32>
  %1 = torch.aten.add.Tensor %add_1, %mul_4, %int1_1 : !torch.vtensor<[2,3,1,2],f32>, !torch.vtensor<[2,1,4,2],f32>, !torch.int -> !torch.vtensor<[2,3,4,2],f32>
  return %1 : !torch.vtensor<[2,3,4,2],f32>
}
