func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[2,3,8],f32>, %arg3: !torch.vtensor<[24],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.MultiHeadAttention"(%arg0, %arg1, %arg2, %arg3) {torch.onnx.num_heads = 2 : si64, torch.onnx.unidirectional = 1 : si64} : (!torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[24],f32>) -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,8],f32>, %arg1: !torch.vtensor<[2,3,8],f32>, %arg2: !torch.vtensor<[2,3,8],f32>, %arg3: !torch.vtensor<[24],f32>) -> !torch.vtensor<[2,3,8],f32> attributes {torch.onnx_meta.opset_version = 21 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int0_1 = torch.constant.int 0
  %int8_1 = torch.constant.int 8
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg3, %int0_1, %int0_1, %int8_1, %int1_1 : !torch.vtensor<[24],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %add_1 = torch.aten.add.Tensor %arg0, %slice_1, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %int16_1 = torch.constant.int 16
  %slice_2 = torch.aten.slice.Tensor %arg3, %int0_1, %int8_1, %int16_1, %int1_1 : !torch.vtensor<[24],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %add_2 = torch.aten.add.Tensor %arg1, %slice_2, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %int24_1 = torch.constant.int 24
  %slice_3 = torch.aten.slice.Tensor %arg3, %int0_1, %int16_1, %int24_1, %int1_1 : !torch.vtensor<[24],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %add_3 = torch.aten.add.Tensor %arg2, %slice_3, %int1_1 : !torch.vtensor<[2,3,8],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[2,3,8],f32>
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int2_1, %int3_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %add_1, %list_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,4],f32>
  %list_2 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_1, %list_2 : !torch.vtensor<[2,3,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,4],f32>
  %view_2 = torch.aten.view %add_2, %list_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,4],f32>
  %permute_2 = torch.aten.permute %view_2, %list_2 : !torch.vtensor<[2,3,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,4],f32>
  %view_3 = torch.aten.view %add_3, %list_1 : !torch.vtensor<[2,3,8],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,4],f32>
  %permute_3 = torch.aten.permute %view_3, %list_2 : !torch.vtensor<[2,3,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,4],f32>
  %none_1 = torch.constant.none
  %float_1 = torch.constant.float 0.0
  %true_1 = torch.constant.bool true
  %false_1 = torch.constant.bool false
  %scaled_dot_product_attention_1 = torch.aten.scaled_dot_product_attention %permute_1, %permute_2, %permute_3, %none_1, %float_1, %true_1, %none_1, %false_1 : !torch.vtensor<[2,2,3,4],f32>, !torch.vtensor<[2,2,3,4],f32>, !torch.vtensor<[2,2,3,4],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,2,3,4],f32>
  %permute_4 = torch.aten.permute %scaled_dot_product_attention_1, %list_2 : !torch.vtensor<[2,2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,4],f32>
  %list_3 = torch.prim.ListConstruct %int2_1, %int3_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %permute_4, %list_3 : !torch.vtensor<[2,3,2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,8],f32>
  return %0 : !torch.vtensor<[2,3,8],f32>
}
