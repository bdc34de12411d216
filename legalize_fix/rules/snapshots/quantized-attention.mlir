func.func @main(%arg0: !torch.vtensor<[1,2,4],ui8>, %arg1: !torch.vtensor<[4,12],si8>, %arg2: !torch.vtensor<[12],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %0 = torch.operator "onnx.QAttention"(%arg0, %arg1, %arg2, %arg3, %arg3) {torch.onnx.num_heads = 2 : si64} : (!torch.vtensor<[1,2,4],ui8>, !torch.vtensor<[4,12],si8>, !torch.vtensor<[12],f32>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %0 : !torch.vtensor<[1,2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,4],ui8>, %arg1: !torch.vtensor<[4,12],si8>, %arg2: !torch.vtensor<[12],f32>, %arg3: !torch.vtensor<[],f32>) -> !torch.vtensor<[1,2,4],f32> attributes {torch.onnx_meta.opset_version = 17 : si64, torch.onnx_meta.opset_versions = {com.microsoft = 1 : si64}} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,4],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4],si32>
  %to_2 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[4,12],si8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,12],si32>
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %int12_1 = torch.constant.int 12
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int12_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %to_2, %list_1 : !torch.vtensor<[4,12],si32>, !torch.list<int> -> !torch.vtensor<[1,4,12],si32>
  %matmul_1 = torch.aten.matmul %to_1, %view_1 : !torch.vtensor<[1,2,4],si32>, !torch.vtensor<[1,4,12],si32> -> !torch.vtensor<[1,2,12],si32>
  %int6_1 = torch.constant.int 6
  %to_3 = torch.aten.to.dtype %matmul_1, %int6_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,12],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,12],f32>
  %mul_1 = torch.aten.mul.Tensor %arg3, %arg3 : !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %mul_2 = torch.aten.mul.Tensor %to_3, %mul_1 : !torch.vtensor<[1,2,12],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,2,12],f32>
  %add_1 = torch.aten.add.Tensor %mul_2, %arg2, %int1_1 : !torch.vtensor<[1,2,12],f32>, !torch.vtensor<[12],f32>, !torch.int -> !torch.vtensor<[1,2,12],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %slice_1 = torch.aten.slice.Tensor %add_1, %int2_1, %int0_1, %int4_1, %int1_1 : !torch.vtensor<[1,2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %int8_1 = torch.constant.int 8
  %slice_2 = torch.aten.slice.Tensor %add_1, %int2_1, %int4_1, %int8_1, %int1_1 : !torch.vtensor<[1,2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %slice_3 = torch.aten.slice.Tensor %add_1, %int2_1, %int8_1, %int12_1, %int1_1 : !torch.vtensor<[1,2,12],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,2,4],f32>
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int2_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %slice_1, %list_2 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %list_3 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_2, %list_3 : !torch.vtensor<[1,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %view_3 = torch.aten.view %slice_2, %list_2 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %permute_2 = torch.aten.permute %view_3, %list_3 : !torch.vtensor<[1,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %view_4 = torch.aten.view %slice_3, %list_2 : !torch.vtensor<[1,2,4],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %permute_3 = torch.aten.permute %view_4, %list_3 : !torch.vtensor<[1,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %float_1 = torch.constant.float 0.0
  %scaled_dot_product_attention_1 = torch.aten.scaled_dot_product_attention %permute_1, %permute_2, %permute_3, %none_1, %float_1, %false_1, %none_1, %false_1 : !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[1,2,2,2],f32>, !torch.vtensor<[1,2,2,2],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,2,2],f32>
  %permute_4 = torch.aten.permute %scaled_dot_product_attention_1, %list_3 : !torch.vtensor<[1,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2],f32>
  %list_4 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %permute_4, %list_4 : !torch.vtensor<[1,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>
  return %0 : !torch.vtensor<[1,2,4],f32>
}
