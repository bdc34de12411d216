func.func @main(%arg0: !torch.vtensor<[1,4,7],ui8>, %arg1: !torch.vtensor<[2,2,3],ui8>, %arg2: !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,6],si32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.ConvInteger"(%arg0, %arg1, %arg2) {torch.onnx.dilations = [2 : si64], torch.onnx.group = 2 : si64, torch.onnx.pads = [1 : si64, 2 : si64]} : (!torch.vtensor<[1,4,7],ui8>, !torch.vtensor<[2,2,3],ui8>, !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,6],si32>
  return %0 : !torch.vtensor<[1,2,6],si32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,7],ui8>, %arg1: !torch.vtensor<[2,2,3],ui8>, %arg2: !torch.vtensor<[],ui8>) -> !torch.vtensor<[1,2,6],si32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int3_1 = torch.constant.int 3
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %arg1, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[2,2,3],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[2,2,3],si32>
  %to_2 = torch.aten.to.dtype %arg2, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],si32>
  %to_3 = torch.aten.to.dtype %arg0, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,4,7],ui8>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,4,7],si32>
  %int1_1 = torch.constant.int 1
  %sub_1 = torch.aten.sub.Tensor %to_3, %to_2, %int1_1 : !torch.vtensor<[1,4,7],si32>, !torch.vtensor<[],si32>, !torch.int -> !torch.vtensor<[1,4,7],si32>
  %int4_1 = torch.constant.int 4
  %int7_1 = torch.constant.int 7
  %list_1 = torch.prim.ListConstruct %int1_1, %int4_1, %int1_1, %int7_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %sub_1, %list_1 : !torch.vtensor<[1,4,7],si32>, !torch.list<int> -> !torch.vtensor<[1,4,1,7],si32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_1, %list_2, %int0_1 : !torch.vtensor<[1,4,1,7],si32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,4,1,10],si32>
  %int6_1 = torch.constant.int 6
  %slice_1 = torch.aten.slice.Tensor %constant_pad_nd_1, %int3_1, %int0_1, %int6_1, %int1_1 : !torch.vtensor<[1,4,1,10],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,6],si32>
  %int8_1 = torch.constant.int 8
  %slice_2 = torch.aten.slice.Tensor %constant_pad_nd_1, %int3_1, %int2_1, %int8_1, %int1_1 : !torch.vtensor<[1,4,1,10],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,6],si32>
  %int10_1 = torch.constant.int 10
  %slice_3 = torch.aten.slice.Tensor %constant_pad_nd_1, %int3_1, %int4_1, %int10_1, %int1_1 : !torch.vtensor<[1,4,1,10],si32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,4,1,6],si32>
  %list_3 = torch.prim.ListConstruct %slice_1, %slice_2, %slice_3 : (!torch.vtensor<[1,4,1,6],si32>, !torch.vtensor<[1,4,1,6],si32>, !torch.vtensor<[1,4,1,6],si32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_3, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,4,3,6],si32>
  %list_4 = torch.prim.ListConstruct %int2_1, %int1_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %to_1, %list_4 : !torch.vtensor<[2,2,3],si32>, !torch.list<int> -> !torch.vtensor<[2,1,6],si32>
  %list_5 = torch.prim.ListConstruct %int1_1, %int2_1, %int6_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %cat_1, %list_5 : !torch.vtensor<[1,4,3,6],si32>, !torch.list<int> -> !torch.vtensor<[1,2,6,6],si32>
  %list_6 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_2, %list_6 : !torch.vtensor<[2,1,6],si32>, !torch.list<int> -> !torch.vtensor<[2,6,1],si32>
  %mul_1 = torch.aten.mul.Tensor %permute_1, %view_3 : !torch.vtensor<[2,6,1],si32>, !torch.vtensor<[1,2,6,6],si32> -> !torch.vtensor<[1,2,6,6],si32>
  %to_4 = torch.aten.to.dtype %mul_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,6,6],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,6,6],si64>
  %list_7 = torch.prim.ListConstruct %int2_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %to_4, %list_7, %true_1, %none_1 : !torch.vtensor<[1,2,6,6],si64>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,1,6],si64>
  %list_8 = torch.prim.ListConstruct %int1_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %sum_1, %list_8 : !torch.vtensor<[1,2,1,6],si64>, !torch.list<int> -> !torch.vtensor<[1,2,6],si64>
  %0 = torch.aten.to.dtype %view_4, %int3_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1,2,6],si64>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1,2,6],si32>
  return %0 : !torch.vtensor<[1,2,6],si32>
}
