func.func @main(%arg0: !torch.vtensor<[2,3],si32>, %arg1: !torch.vtensor<[2,3],si32>, %arg2: !torch.vtensor<[5,8],f32>, %arg3: !torch.vtensor<[6,8],f32>, %arg4: !torch.vtensor<[2,8],f32>, %arg5: !torch.vtensor<[8],f32>, %arg6: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si32>) attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0:2 = torch.operator "onnx.EmbedLayerNormalization"(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6) : (!torch.vtensor<[2,3],si32>, !torch.vtensor<[2,3],si32>, !torch.vtensor<[5,8],f32>, !torch.vtensor<[6,8],f32>, !torch.vtensor<[2,8],f32>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si32>)
  return %0#0, %0#1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],si32>, %arg1: !torch.vtensor<[2,3],si32>, %arg2: !torch.vtensor<[5,8],f32>, %arg3: !torch.vtensor<[6,8],f32>, %arg4: !torch.vtensor<[2,8],f32>, %arg5: !torch.vtensor<[8],f32>, %arg6: !torch.vtensor<[8],f32>) -> (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si32>) attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3],si32>, !torch.list<int> -> !torch.vtensor<[6],si32>
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %view_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[6],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %index_select_1 = torch.aten.index_select %arg2, %int0_1, %to_1 : !torch.vtensor<[5,8],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[6,8],f32>
  %int2_1 = torch.constant.int 2
  %int8_1 = torch.constant.int 8
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %index_select_1, %list_2 : !torch.vtensor<[6,8],f32>, !torch.list<int> -> !torch.vtensor<[2,3,8],f32>
  %index_select_2 = torch.aten.index_select %arg3, %int0_1, %arange_1 : !torch.vtensor<[6,8],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[3,8],f32>
  %view_3 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[2,3],si32>, !torch.list<int> -> !torch.vtensor<[6],si32>
  %to_2 = torch.aten.to.dtype %view_3, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[6],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[6],si64>
  %index_select_3 = torch.aten.index_select %arg4, %int0_1, %to_2 : !torch.vtensor<[2,8],f32>, !torch.int, !torch.vtensor<[6],si64> -> !torch.vtensor<[6,8],f32>
  %view_4 = torch.aten.view %index_select_3, %list_2 : !torch.vtensor<[6,8],f32>, !torch.list<int> -> !torch.vtensor<[2,3,8],f32>
  %add_1 = torch.aten.add.Tensor %view_2, %index_select_2, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[3,8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %add_2 = torch.aten.add.Tensor %add_1, %view_4, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %cst_1 = torch.vtensor.literal(dense<0> : tensor<2xsi32>) : !torch.vtensor<[2],si32>
  %list_3 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %add_2, %list_3, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1],f32>
  %cst_2 = torch.vtensor.literal(dense<8.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %sum_1, %cst_2 : !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,1],f32>
  %sub_1 = torch.aten.sub.Tensor %add_2, %div_1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %sub_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32> -> !torch.vtensor<[2,3,8],f32>
  %sum_2 = torch.aten.sum.dim_IntList %mul_1, %list_3, %true_1, %none_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[2,3,1],f32>
  %div_2 = torch.aten.div.Tensor %sum_2, %cst_2 : !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3,1],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0e-12> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_3 = torch.aten.add.Tensor %div_2, %cst_3, %int1_1 : !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %rsqrt_1 = torch.aten.rsqrt %add_3 : !torch.vtensor<[2,3,1],f32> -> !torch.vtensor<[2,3,1],f32>
  %mul_2 = torch.aten.mul.Tensor %sub_1, %rsqrt_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,1],f32> -> !torch.vtensor<[2,3,8],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %arg5 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[2,3,8],f32>
  %0 = torch.aten.add.Tensor %mul_3, %arg6, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  return %0#0, %cst_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2],si32>
}
