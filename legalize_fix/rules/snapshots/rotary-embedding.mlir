func.func @main(%arg0: !torch.vtensor<[1,2,3,24],bf16>, %arg1: !torch.vtensor<[1,3,8],bf16>, %arg2: !torch.vtensor<[1,3,8],bf16>) -> !torch.vtensor<[1,2,3,24],bf16> attributes {torch.onnx_meta.opset_version = 23 : si64} {
  %0 = torch.operator "onnx.RotaryEmbedding"(%arg0, %arg1, %arg2) {torch.onnx.rotary_embedding_dim = 16 : si64} : (!torch.vtensor<[1,2,3,24],bf16>, !torch.vtensor<[1,3,8],bf16>, !torch.vtensor<[1,3,8],bf16>) -> !torch.vtensor<[1,2,3,24],bf16>
  return %0 : !torch.vtensor<[1,2,3,24],bf16>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,3,24],bf16>, %arg1: !torch.vtensor<[1,3,8],bf16>, %arg2: !torch.vtensor<[1,3,8],bf16>) -> !torch.vtensor<[1,2,3,24],bf16> attributes {torch.onnx_meta.opset_version = 23 : si64} {
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %int8_1 = torch.constant.int 8
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1, %int3_1, %int8_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[1,3,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,3,8],bf16>
  %view_2 = torch.aten.view %arg2, %list_1 : !torch.vtensor<[1,3,8],bf16>, !torch.list<int> -> !torch.vtensor<[1,1,3,8],bf16>
  %int0_1 = torch.constant.int 0
  %int16_1 = torch.constant.int 16
  %slice_1 = torch.aten.slice.Tensor %arg0, %int3_1, %int0_1, %int16_1, %int1_1 : !torch.vtensor<[1,2,3,24],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,3,16],bf16>
  %int6_1 = torch.constant.int 6
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,1,3,8],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,3,8],f32>
  %to_2 = torch.aten.to.dtype %view_2, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,1,3,8],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,1,3,8],f32>
  %to_3 = torch.aten.to.dtype %slice_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,3,16],bf16>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,16],f32>
  %slice_2 = torch.aten.slice.Tensor %to_3, %int3_1, %int0_1, %int8_1, %int1_1 : !torch.vtensor<[1,2,3,16],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,3,8],f32>
  %slice_3 = torch.aten.slice.Tensor %to_3, %int3_1, %int8_1, %int16_1, %int1_1 : !torch.vtensor<[1,2,3,16],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,3,8],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_2, %to_1 : !torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[1,2,3,8],f32>
  %mul_2 = torch.aten.mul.Tensor %slice_3, %to_2 : !torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[1,2,3,8],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,2,3,8],f32>, !torch.int -> !torch.vtensor<[1,2,3,8],f32>
  %mul_3 = torch.aten.mul.Tensor %slice_2, %to_2 : !torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[1,2,3,8],f32>
  %mul_4 = torch.aten.mul.Tensor %slice_3, %to_1 : !torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,1,3,8],f32> -> !torch.vtensor<[1,2,3,8],f32>
  %add_1 = torch.aten.add.Tensor %mul_3, %mul_4, %int1_1 : !torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,2,3,8],f32>, !torch.int -> !torch.vtensor<[1,2,3,8],f32>
  %list_2 = torch.prim.ListConstruct %sub_1, %add_1 : (!torch.vtensor<[1,2,3,8],f32>, !torch.vtensor<[1,2,3,8],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int3_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,3,16],f32>
  %int15_1 = torch.constant.int 15
  %to_4 = torch.aten.to.dtype %cat_1, %int15_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,3,16],f32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,3,16],bf16>
  %int24_1 = torch.constant.int 24
  %slice_4 = torch.aten.slice.Tensor %arg0, %int3_1, %int16_1, %int24_1, %int1_1 : !torch.vtensor<[1,2,3,24],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,3,8],bf16>
  %list_3 = torch.prim.ListConstruct %to_4, %slice_4 : (!torch.vtensor<[1,2,3,16],bf16>, !torch.vtensor<[1,2,3,8],bf16>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_3, %int3_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,2,3,24],bf16>
  return %0 : !torch.vtensor<[1,2,3,24],bf16>
}
