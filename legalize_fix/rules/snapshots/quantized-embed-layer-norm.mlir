func.func @main(%arg0: !torch.vtensor<[1,2],si32>, %arg1: !torch.vtensor<[3,4],ui8>, %arg2: !torch.vtensor<[4],ui8>, %arg3: !torch.vtensor<[],f32>, %arg4: !torch.vtensor<[],ui8>) -> (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1],si32>) attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %none = torch.constant.none
  %0:2 = torch.operator "onnx.QEmbedLayerNormalization"(%arg0, %none, %arg1, %arg1, %none, %arg2, %arg2, %none, %arg3, %arg3, %none, %arg3, %arg3, %arg4, %arg4, %none, %arg4, %arg4) : (!torch.vtensor<[1,2],si32>, !torch.none, !torch.vtensor<[3,4],ui8>, !torch.vtensor<[3,4],ui8>, !torch.none, !torch.vtensor<[4],ui8>, !torch.vtensor<[4],ui8>, !torch.none, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.none, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],ui8>, !torch.vtensor<[],ui8>, !torch.none, !torch.vtensor<[],ui8>, !torch.vtensor<[],ui8>) -> (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1],si32>)
  return %0#0, %0#1 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2],si32>, %arg1: !torch.vtensor<[3,4],ui8>, %arg2: !torch.vtensor<[4],ui8>, %arg3: !torch.vtensor<[],f32>, %arg4: !torch.vtensor<[],ui8>) -> (!torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1],si32>) attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int2_1 = torch.constant.int 2
  %list_1 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,2],si32>, !torch.list<int> -> !torch.vtensor<[2],si32>
  %int4_1 = torch.constant.int 4
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2],si64>
  %int0_1 = torch.constant.int 0
  %index_select_1 = torch.aten.index_select %arg1, %int0_1, %to_1 : !torch.vtensor<[3,4],ui8>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,4],ui8>
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[2,4],ui8>, !torch.list<int> -> !torch.vtensor<[1,2,4],ui8>
  %int3_1 = torch.constant.int 3
  %to_2 = torch.aten.to.dtype %arg4, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %to_3 = torch.aten.to.dtype %view_2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4],si32>
  %sub_1 = torch.aten.sub.Tensor %to_3, %to_2, %int1_1 : !torch.vtensor<[1,2,4],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[1,2,4],si32>
  %int6_1 = torch.constant.int 6
  %to_4 = torch.aten.to.dtype %sub_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4],f32>
  %mul_1 = torch.aten.mul.Tensor %to_4, %arg3 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,4],f32>
  %arange_1 = torch.aten.arange.start_step %int0_1, %int2_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[2],si64>
  %index_select_2 = torch.aten.index_select %arg1, %int0_1, %arange_1 : !torch.vtensor<[3,4],ui8>, !torch.int, !torch.vtensor<[2],si64> -> !torch.vtensor<[2,4],ui8>
  %to_5 = torch.aten.to.dtype %index_select_2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4],si32>
  %sub_2 = torch.aten.sub.Tensor %to_5, %to_2, %int1_1 : !torch.vtensor<[2,4],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[2,4],si32>
  %to_6 = torch.aten.to.dtype %sub_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,4],f32>
  %mul_2 = torch.aten.mul.Tensor %to_6, %arg3 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,4],f32>
  %add_1 = torch.aten.add.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[2,4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %add_1, %list_1, %true_1, %none_1 : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
  %cst_1 = torch.vtensor.literal(dense<4.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],f32>
  %sub_3 = torch.aten.sub.Tensor %add_1, %div_1, %int1_1 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,1],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %mul_3 = torch.aten.mul.Tensor %sub_3, %sub_3 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,4],f32> -> !torch.vtensor<[1,2,4],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_3, %list_1, %true_1, %none_1 : !torch.vtensor<[1,2,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,1],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0e-12> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_2 = torch.aten.add.Tensor %div_2, %cst_2, %int1_1 : !torch.vtensor<[1,2,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1,2,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_2 : !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,1],f32>
  %mul_4 = torch.aten.mul.Tensor %sub_3, %rsqrt_1 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1,2,1],f32> -> !torch.vtensor<[1,2,4],f32>
  %to_7 = torch.aten.to.dtype %arg2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],si32>
  %sub_4 = torch.aten.sub.Tensor %to_7, %to_2, %int1_1 : !torch.vtensor<[4],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[4],si32>
  %to_8 = torch.aten.to.dtype %sub_4, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4],f32>
  %mul_5 = torch.aten.mul.Tensor %to_8, %arg3 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %mul_6 = torch.aten.mul.Tensor %mul_4, %mul_5 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[1,2,4],f32>
  %0 = torch.aten.add.Tensor %mul_6, %mul_5, %int1_1 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<1xsi32>) : !torch.vtensor<[1],si32>
  return %0#0, %cst_3 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[1],si32>
}
