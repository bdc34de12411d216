func.func @main(%arg0: !torch.vtensor<[4,3,2],f32>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[4,3,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.ReverseSequence"(%arg0, %arg1) : (!torch.vtensor<[4,3,2],f32>, !torch.vtensor<[3],si64>) -> !torch.vtensor<[4,3,2],f32>
  return %0 : !torch.vtensor<[4,3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,3,2],f32>, %arg1: !torch.vtensor<[3],si64>) -> !torch.vtensor<[4,3,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %int1_1 = torch.constant.int 1
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_1 = torch.prim.ListConstruct %int4_1, %int1_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_1 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1,1],si64>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int1_1, %int3_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arg1, %list_2 : !torch.vtensor<[3],si64>, !torch.list<int> -> !torch.vtensor<[1,3,1],si64>
  %lt_1 = torch.aten.lt.Tensor %view_1, %view_2 : !torch.vtensor<[4,1,1],si64>, !torch.vtensor<[1,3,1],si64> -> !torch.vtensor<[4,3,1],i1>
  %cst_1 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_1 = torch.aten.sub.Tensor %view_2, %cst_1, %int1_1 : !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[1,3,1],si64>
  %sub_2 = torch.aten.sub.Tensor %sub_1, %view_1, %int1_1 : !torch.vtensor<[1,3,1],si64>, !torch.vtensor<[4,1,1],si64>, !torch.int -> !torch.vtensor<[4,3,1],si64>
  %where_1 = torch.aten.where.self %lt_1, %sub_2, %view_1 : !torch.vtensor<[4,3,1],i1>, !torch.vtensor<[4,3,1],si64>, !torch.vtensor<[4,1,1],si64> -> !torch.vtensor<[4,3,1],si64>
  %int2_1 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int4_1, %int3_1, %int2_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %where_1, %list_3 : !torch.vtensor<[4,3,1],si64>, !torch.list<int> -> !torch.vtensor<[4,3,2],si64>
  %false_1 = torch.constant.bool false
  %0 = torch.aten.gather %arg0, %int0_1, %broadcast_to_1, %false_1 : !torch.vtensor<[4,3,2],f32>, !torch.int, !torch.vtensor<[4,3,2],si64>, !torch.bool -> !torch.vtensor<[4,3,2],f32>
  return %0 : !torch.vtensor<[4,3,2],f32>
}
