func.func @main(%arg0: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,1],si64> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.ArgMax"(%arg0) {torch.onnx.axis = 1 : si64, torch.onnx.select_last_index = 1 : si64} : (!torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,1],si64>
  return %0 : !torch.vtensor<[2,1],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,4],f32>) -> !torch.vtensor<[2,1],si64> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %flip_1 = torch.aten.flip %arg0, %list_1 : !torch.vtensor<[2,4],f32>, !torch.list<int> -> !torch.vtensor<[2,4],f32>
  %true_1 = torch.constant.bool true
  %amax_1 = torch.aten.amax %flip_1, %list_1, %true_1 : !torch.vtensor<[2,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],f32>
  %eq_1 = torch.aten.eq.Tensor %flip_1, %amax_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,1],f32> -> !torch.vtensor<[2,4],i1>
  %ne_1 = torch.aten.ne.Tensor %flip_1, %flip_1 : !torch.vtensor<[2,4],f32>, !torch.vtensor<[2,4],f32> -> !torch.vtensor<[2,4],i1>
  %logical_or_1 = torch.aten.logical_or %eq_1, %ne_1 : !torch.vtensor<[2,4],i1>, !torch.vtensor<[2,4],i1> -> !torch.vtensor<[2,4],i1>
  %int0_1 = torch.constant.int 0
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_2 = torch.prim.ListConstruct %int1_1, %int4_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[1,4],si64>
  %cst_1 = torch.vtensor.literal(dense<4> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_1 = torch.aten.where.self %logical_or_1, %view_1, %cst_1 : !torch.vtensor<[2,4],i1>, !torch.vtensor<[1,4],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,4],si64>
  %amin_1 = torch.aten.amin %where_1, %list_1, %true_1 : !torch.vtensor<[2,4],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],si64>
  %cst_2 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %sub_1 = torch.aten.sub.Tensor %cst_2, %amin_1, %int1_1 : !torch.vtensor<[],si64>, !torch.vtensor<[2,1],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
  %cst_3 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %0 = torch.aten.add.Tensor %sub_1, %cst_3, %int1_1 : !torch.vtensor<[2,1],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,1],si64>
  return %0 : !torch.vtensor<[2,1],si64>
}
