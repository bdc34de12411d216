func.func @main(%arg0: !torch.vtensor<[2,4,6,7],f32>, %arg1: !torch.vtensor<[4,3,3,2],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,6,12,13],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.ConvTranspose"(%arg0, %arg1, %arg2) {torch.onnx.group = 2 : si64, torch.onnx.output_shape = [12 : si64, 13 : si64], torch.onnx.strides = [2 : si64, 2 : si64]} : (!torch.vtensor<[2,4,6,7],f32>, !torch.vtensor<[4,3,3,2],f32>, !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,6,12,13],f32>
  return %0 : !torch.vtensor<[2,6,12,13],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,4,6,7],f32>, %arg1: !torch.vtensor<[4,3,3,2],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,6,12,13],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int2_1 = torch.constant.int 2
  %int3_1 = torch.constant.int 3
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int2_1, %int2_1, %int3_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[4,3,3,2],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,6],f32>
  %list_2 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %view_1, %list_2 : !torch.vtensor<[2,2,3,6],f32>, !torch.list<int> -> !torch.vtensor<[2,2,3,6],f32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %list_3 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %flip_1, %list_3 : !torch.vtensor<[2,2,3,6],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,6],f32>
  %int8_1 = torch.constant.int 8
  %int7_1 = torch.constant.int 7
  %list_4 = torch.prim.ListConstruct %int8_1, %int6_1, %int1_1, %int7_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg0, %list_4 : !torch.vtensor<[2,4,6,7],f32>, !torch.list<int> -> !torch.vtensor<[8,6,1,7],f32>
  %list_5 = torch.prim.ListConstruct %int0_1, %int0_1, %int0_1, %int1_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_2, %list_5, %float_1 : !torch.vtensor<[8,6,1,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[8,6,2,7],f32>
  %int4_1 = torch.constant.int 4
  %int12_1 = torch.constant.int 12
  %list_6 = torch.prim.ListConstruct %int2_1, %int4_1, %int12_1, %int7_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %constant_pad_nd_1, %list_6 : !torch.vtensor<[8,6,2,7],f32>, !torch.list<int> -> !torch.vtensor<[2,4,12,7],f32>
  %int11_1 = torch.constant.int 11
  %slice_1 = torch.aten.slice.Tensor %view_3, %int2_1, %int0_1, %int11_1, %int1_1 : !torch.vtensor<[2,4,12,7],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4,11,7],f32>
  %int88_1 = torch.constant.int 88
  %list_7 = torch.prim.ListConstruct %int88_1, %int7_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %slice_1, %list_7 : !torch.vtensor<[2,4,11,7],f32>, !torch.list<int> -> !torch.vtensor<[88,7,1,1],f32>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %view_4, %list_5, %float_1 : !torch.vtensor<[88,7,1,1],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[88,7,2,1],f32>
  %int14_1 = torch.constant.int 14
  %list_8 = torch.prim.ListConstruct %int2_1, %int4_1, %int11_1, %int14_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %constant_pad_nd_2, %list_8 : !torch.vtensor<[88,7,2,1],f32>, !torch.list<int> -> !torch.vtensor<[2,4,11,14],f32>
  %int13_1 = torch.constant.int 13
  %slice_2 = torch.aten.slice.Tensor %view_5, %int3_1, %int0_1, %int13_1, %int1_1 : !torch.vtensor<[2,4,11,14],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,4,11,13],f32>
  %list_9 = torch.prim.ListConstruct %int6_1, %int2_1, %int3_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %permute_1, %list_9 : !torch.vtensor<[2,3,2,6],f32>, !torch.list<int> -> !torch.vtensor<[6,2,3,2],f32>
  %list_10 = torch.prim.ListConstruct %int0_1, %int1_1, %int1_1, %int2_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_3 = torch.aten.constant_pad_nd %slice_2, %list_10, %float_1 : !torch.vtensor<[2,4,11,13],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[2,4,14,14],f32>
  %none_1 = torch.constant.none
  %list_11 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_12 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_3, %view_6, %none_1, %list_11, %list_12, %list_11, %false_1, %list_12, %int2_1 : !torch.vtensor<[2,4,14,14],f32>, !torch.vtensor<[6,2,3,2],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[2,6,12,13],f32>
  %list_13 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_7 = torch.aten.view %arg2, %list_13 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1,1],f32>
  %0 = torch.aten.add.Tensor %convolution_1, %view_7, %int1_1 : !torch.vtensor<[2,6,12,13],f32>, !torch.vtensor<[1,6,1,1],f32>, !torch.int -> !torch.vtensor<[2,6,12,13],f32>
  return %0 : !torch.vtensor<[2,6,12,13],f32>
}
