func.func @main(%arg0: !torch.vtensor<[1,4,9],f32>, %arg1: !torch.vtensor<[6,2,4],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[1,6,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Conv"(%arg0, %arg1, %arg2) {torch.onnx.auto_pad = "SAME_LOWER", torch.onnx.group = 2 : si64, torch.onnx.strides = [2 : si64]} : (!torch.vtensor<[1,4,9],f32>, !torch.vtensor<[6,2,4],f32>, !torch.vtensor<[6],f32>) -> !torch.vtensor<[1,6,5],f32>
  return %0 : !torch.vtensor<[1,6,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,9],f32>, %arg1: !torch.vtensor<[6,2,4],f32>, %arg2: !torch.vtensor<[6],f32>) -> !torch.vtensor<[1,6,5],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %int9_1 = torch.constant.int 9
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1, %int9_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,4,9],f32>, !torch.list<int> -> !torch.vtensor<[1,4,1,9],f32>
  %int6_1 = torch.constant.int 6
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int6_1, %int2_1, %int1_1, %int4_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[6,2,4],f32>, !torch.list<int> -> !torch.vtensor<[6,2,1,4],f32>
  %int0_1 = torch.constant.int 0
  %list_3 = torch.prim.ListConstruct %int2_1, %int1_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_1, %list_3, %float_1 : !torch.vtensor<[1,4,1,9],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,4,1,12],f32>
  %none_1 = torch.constant.none
  %list_4 = torch.prim.ListConstruct %int1_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_5 = torch.prim.ListConstruct %int0_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %list_6 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %false_1 = torch.constant.bool false
  %convolution_1 = torch.aten.convolution %constant_pad_nd_1, %view_2, %none_1, %list_4, %list_5, %list_6, %false_1, %list_5, %int2_1 : !torch.vtensor<[1,4,1,12],f32>, !torch.vtensor<[6,2,1,4],f32>, !torch.none, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.bool, !torch.list<int>, !torch.int -> !torch.vtensor<[1,6,1,5],f32>
  %int5_1 = torch.constant.int 5
  %list_7 = torch.prim.ListConstruct %int1_1, %int6_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %convolution_1, %list_7 : !torch.vtensor<[1,6,1,5],f32>, !torch.list<int> -> !torch.vtensor<[1,6,5],f32>
  %list_8 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %arg2, %list_8 : !torch.vtensor<[6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %0 = torch.aten.add.Tensor %view_3, %view_4, %int1_1 : !torch.vtensor<[1,6,5],f32>, !torch.vtensor<[1,6,1],f32>, !torch.int -> !torch.vtensor<[1,6,5],f32>
  return %0 : !torch.vtensor<[1,6,5],f32>
}
