func.func @main(%arg0: !torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.AveragePool"(%arg0) {torch.onnx.ceil_mode = 1 : si64, torch.onnx.count_include_pad = 1 : si64, torch.onnx.kernel_shape = [3 : si64], torch.onnx.pads = [1 : si64, 0 : si64], torch.onnx.strides = [2 : si64]} : (!torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,4],f32>
  return %0 : !torch.vtensor<[1,2,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,2,7],f32>) -> !torch.vtensor<[1,2,4],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1, %int0_1, %int0_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %arg0, %list_1, %float_1 : !torch.vtensor<[1,2,7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,2,9],f32>
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int4_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[4],si64>
  %list_2 = torch.prim.ListConstruct %int4_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[4],si64>, !torch.list<int> -> !torch.vtensor<[4,1],si64>
  %cst_1 = torch.vtensor.literal(dense<2> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %view_1, %cst_1 : !torch.vtensor<[4,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[4,1],si64>
  %int3_1 = torch.constant.int 3
  %arange_2 = torch.aten.arange.start_step %int0_1, %int3_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[3],si64>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_2, %cst_2 : !torch.vtensor<[3],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[3],si64>
  %add_1 = torch.aten.add.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[4,1],si64>, !torch.vtensor<[3],si64>, !torch.int -> !torch.vtensor<[4,3],si64>
  %int12_1 = torch.constant.int 12
  %list_3 = torch.prim.ListConstruct %int12_1 : (!torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %add_1, %list_3 : !torch.vtensor<[4,3],si64>, !torch.list<int> -> !torch.vtensor<[12],si64>
  %int2_1 = torch.constant.int 2
  %index_select_1 = torch.aten.index_select %constant_pad_nd_1, %int2_1, %view_2 : !torch.vtensor<[1,2,9],f32>, !torch.int, !torch.vtensor<[12],si64> -> !torch.vtensor<[1,2,12],f32>
  %list_4 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %index_select_1, %list_4 : !torch.vtensor<[1,2,12],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4,3],f32>
  %list_5 = torch.prim.ListConstruct %int3_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %sum_1 = torch.aten.sum.dim_IntList %view_3, %list_5, %true_1, %none_1 : !torch.vtensor<[1,2,4,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,2,4,1],f32>
  %list_6 = torch.prim.ListConstruct %int1_1, %int2_1, %int4_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %sum_1, %list_6 : !torch.vtensor<[1,2,4,1],f32>, !torch.list<int> -> !torch.vtensor<[1,2,4],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<7xf32>) : !torch.vtensor<[7],f32>
  %list_7 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %float_2 = torch.constant.float 1.0
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %cst_3, %list_7, %float_2 : !torch.vtensor<[7],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[8],f32>
  %list_8 = torch.prim.ListConstruct %int0_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %constant_pad_nd_3 = torch.aten.constant_pad_nd %constant_pad_nd_2, %list_8, %float_1 : !torch.vtensor<[8],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[9],f32>
  %index_select_2 = torch.aten.index_select %constant_pad_nd_3, %int0_1, %view_2 : !torch.vtensor<[9],f32>, !torch.int, !torch.vtensor<[12],si64> -> !torch.vtensor<[12],f32>
  %list_9 = torch.prim.ListConstruct %int4_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %index_select_2, %list_9 : !torch.vtensor<[12],f32>, !torch.list<int> -> !torch.vtensor<[4,3],f32>
  %list_10 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %sum_2 = torch.aten.sum.dim_IntList %view_5, %list_10, %true_1, %none_1 : !torch.vtensor<[4,3],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[4,1],f32>
  %list_11 = torch.prim.ListConstruct %int4_1 : (!torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %sum_2, %list_11 : !torch.vtensor<[4,1],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_3 = torch.aten.mul.Tensor %cst_4, %view_6 : !torch.vtensor<[],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %0 = torch.aten.div.Tensor %view_4, %mul_3 : !torch.vtensor<[1,2,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[1,2,4],f32>
  return %0 : !torch.vtensor<[1,2,4],f32>
}
