func.func @main(%arg0: !torch.vtensor<[2,3,32],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[12,8],f32>, %arg3: !torch.vtensor<[12,8],f32>) -> !torch.vtensor<[2,3,32],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.RotaryEmbedding"(%arg0, %arg1, %arg2, %arg3) {torch.onnx.interleaved = 1 : si64} : (!torch.vtensor<[2,3,32],f32>, !torch.vtensor<[1],si64>, !torch.vtensor<[12,8],f32>, !torch.vtensor<[12,8],f32>) -> !torch.vtensor<[2,3,32],f32>
  return %0 : !torch.vtensor<[2,3,32],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,32],f32>, %arg1: !torch.vtensor<[1],si64>, %arg2: !torch.vtensor<[12,8],f32>, %arg3: !torch.vtensor<[12,8],f32>) -> !torch.vtensor<[2,3,32],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %int16_1 = torch.constant.int 16
  %list_1 = torch.prim.ListConstruct %int2_1, %int3_1, %int2_1, %int16_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,3,32],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,16],f32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_2 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_1, %list_2 : !torch.vtensor<[2,3,2,16],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,16],f32>
  %list_3 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_3 : !torch.vtensor<[1],si64>, !torch.list<int> -> !torch.vtensor<[],si64>
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %add_1 = torch.aten.add.Tensor %view_2, %arange_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[3],si64>
  %list_4 = torch.prim.ListConstruct %int1_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %add_1, %list_4 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[1,3],si64>
  %list_5 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %view_3, %list_5 : !torch.vtensor<[1,3],si64>, !torch.list<int> -> !torch.vtensor<[3],si64>
  %index_select_1 = torch.aten.index_select %arg2, %int0_1, %view_4 : !torch.vtensor<[12,8],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[3,8],f32>
  %int8_1 = torch.constant.int 8
  %list_6 = torch.prim.ListConstruct %int1_1, %int3_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %index_select_1, %list_6 : !torch.vtensor<[3,8],f32>, !torch.list<int> -> !torch.vtensor<[1,3,8],f32>
  %index_select_2 = torch.aten.index_select %arg3, %int0_1, %view_4 : !torch.vtensor<[12,8],f32>, !torch.int, !torch.vtensor<[3],si64> -> !torch.vtensor<[3,8],f32>
  %view_6 = torch.aten.view %index_select_2, %list_6 : !torch.vtensor<[3,8],f32>, !torch.list<int> -> !torch.vtensor<[1,3,8],f32>
  %list_7 = torch.prim.ListConstruct %int1_1, %int1_1, %int3_1, %int8_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_7 = torch.aten.view %view_5, %list_7 : !torch.vtensor<[1,3,8],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3,8],f32>
  %view_8 = torch.aten.view %view_6, %list_7 : !torch.vtensor<[1,3,8],f32>, !torch.list<int> -> !torch.vtensor<[1,1,3,8],f32>
  %int15_1 = torch.constant.int 15
  %slice_1 = torch.aten.slice.Tensor %permute_1, %int3_1, %int0_1, %int15_1, %int2_1 : !torch.vtensor<[2,2,3,16],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2,3,8],f32>
  %slice_2 = torch.aten.slice.Tensor %permute_1, %int3_1, %int1_1, %int16_1, %int2_1 : !torch.vtensor<[2,2,3,16],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,2,3,8],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_1, %view_7 : !torch.vtensor<[2,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[2,2,3,8],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_2, %view_8 : !torch.vtensor<[2,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[2,2,3,8],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[2,2,3,8],f32>, !torch.vtensor<[2,2,3,8],f32>, !torch.int -> !torch.vtensor<[2,2,3,8],f32>
  %mul_3 = torch.aten.mul.Tensor %slice_1, %view_8 : !torch.vtensor<[2,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[2,2,3,8],f32>
  %mul_4 = torch.aten.mul.Tensor %slice_2, %view_7 : !torch.vtensor<[2,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[2,2,3,8],f32>
  %add_2 = torch.aten.add.Tensor %mul_3, %mul_4, %int1_1 : !torch.vtensor<[2,2,3,8],f32>, !torch.vtensor<[2,2,3,8],f32>, !torch.int -> !torch.vtensor<[2,2,3,8],f32>
  %list_8 = torch.prim.ListConstruct %int2_1, %int2_1, %int3_1, %int8_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_9 = torch.aten.view %sub_1, %list_8 : !torch.vtensor<[2,2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,8,1],f32>
  %view_10 = torch.aten.view %add_2, %list_8 : !torch.vtensor<[2,2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,8,1],f32>
  %list_9 = torch.prim.ListConstruct %view_9, %view_10 : (!torch.vtensor<[2,2,3,8,1],f32>, !torch.vtensor<[2,2,3,8,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_9, %int4_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,2,3,8,2],f32>
  %list_10 = torch.prim.ListConstruct %int2_1, %int2_1, %int3_1, %int16_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_11 = torch.aten.view %cat_1, %list_10 : !torch.vtensor<[2,2,3,8,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,16],f32>
  %permute_2 = torch.aten.permute %view_11, %list_2 : !torch.vtensor<[2,2,3,16],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,16],f32>
  %int32_1 = torch.constant.int 32
  %list_11 = torch.prim.ListConstruct %int2_1, %int3_1, %int32_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %permute_2, %list_11 : !torch.vtensor<[2,3,2,16],f32>, !torch.list<int> -> !torch.vtensor<[2,3,32],f32>
  return %0 : !torch.vtensor<[2,3,32],f32>
}
