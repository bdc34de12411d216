func.func @main(%arg0: !torch.vtensor<[1,2,2],f32>, %arg1: !torch.vtensor<[1,2,2],si64>) -> !torch.vtensor<[1,2,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.MaxUnpool"(%arg0, %arg1) {torch.onnx.kernel_shape = [2 : si64], torch.onnx.strides = [2 : si64]} : (!torch.vtensor<[1,2,2],f32>, !torch.vtensor<[1,2,2],si64>) -> !torch.vtensor<[1,2,4],f32>
  return %0 : !torch.vtensor<[1,2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,2],f32>, %arg1: !torch.vtensor<[1,2,2],si64>) -> !torch.vtensor<[1,2,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<8xf32>) : !torch.vtensor<[8],f32>
  %int4_1 = torch.constant.int 4
  %list_1 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[1,2,2],si64>, !torch.list<int> -> !torch.vtensor<[4],si64>
  %view_2 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %cst_2 = torch.vtensor.literal(dense<-1> : tensor<8xsi32>) : !torch.vtensor<[8],si32>
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %int3_1 = torch.constant.int 3
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int3_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si32>
  %str_1 = torch.constant.str "amax"
  %true_1 = torch.constant.bool true
  %scatter_reduce_1 = torch.aten.scatter_reduce.two %cst_2, %int0_1, %view_1, %arange_1, %str_1, %true_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.vtensor<[4],si64>, !torch.vtensor<[4],si32>, !torch.str, !torch.bool -> !torch.vtensor<[8],si32>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si32>) : !torch.vtensor<[],si32>
  %lt_1 = torch.aten.lt.Tensor %scatter_reduce_1, %cst_3 : !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],i1>
  %ge_1 = torch.aten.ge.Tensor %scatter_reduce_1, %cst_3 : !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],i1>
  %where_1 = torch.aten.where.self %ge_1, %scatter_reduce_1, %cst_3 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],si32>, !torch.vtensor<[],si32> -> !torch.vtensor<[8],si32>
  %false_1 = torch.constant.bool false
  %to_1 = torch.aten.to.dtype %where_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[8],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[8],si64>
  %index_select_1 = torch.aten.index_select %view_2, %int0_1, %to_1 : !torch.vtensor<[4],f32>, !torch.int, !torch.vtensor<[8],si64> -> !torch.vtensor<[8],f32>
  %where_2 = torch.aten.where.self %lt_1, %cst_1, %index_select_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %int2_1 = torch.constant.int 2
  %list_2 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %where_2, %list_2 : !torch.vtensor<[8],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>
  return %0 : !torch.vtensor<[1,2,4],f32>
}
