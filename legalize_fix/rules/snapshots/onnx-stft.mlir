func.func @main(%arg0: !torch.vtensor<[1,20,1],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,5,5,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<3> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %1 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<8> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %2 = torch.operator "onnx.STFT"(%arg0, %0, %arg1, %1) : (!torch.vtensor<[1,20,1],f32>, !torch.vtensor<[],si64>, !torch.vtensor<[8],f32>, !torch.vtensor<[],si64>) -> !torch.vtensor<[1,5,5,2],f32>
  return %2 : !torch.vtensor<[1,5,5,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,20,1],f32>, %arg1: !torch.vtensor<[8],f32>) -> !torch.vtensor<[1,5,5,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int1_1 = torch.constant.int 1
  %int20_1 = torch.constant.int 20
  %list_1 = torch.prim.ListConstruct %int1_1, %int20_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,20,1],f32>, !torch.list<int> -> !torch.vtensor<[1,20],f32>
  %int0_1 = torch.constant.int 0
  %int5_1 = torch.constant.int 5
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int5_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5],si64>
  %list_2 = torch.prim.ListConstruct %int5_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_2 = torch.aten.view %arange_1, %list_2 : !torch.vtensor<[5],si64>, !torch.list<int> -> !torch.vtensor<[5,1],si64>
  %cst_1 = torch.vtensor.literal(dense<3> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_1 = torch.aten.mul.Tensor %view_2, %cst_1 : !torch.vtensor<[5,1],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[5,1],si64>
  %int8_1 = torch.constant.int 8
  %arange_2 = torch.aten.arange.start_step %int0_1, %int8_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[8],si64>
  %cst_2 = torch.vtensor.literal(dense<1> : tensor<si64>) : !torch.vtensor<[],si64>
  %mul_2 = torch.aten.mul.Tensor %arange_2, %cst_2 : !torch.vtensor<[8],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[8],si64>
  %add_1 = torch.aten.add.Tensor %mul_1, %mul_2, %int1_1 : !torch.vtensor<[5,1],si64>, !torch.vtensor<[8],si64>, !torch.int -> !torch.vtensor<[5,8],si64>
  %int40_1 = torch.constant.int 40
  %list_3 = torch.prim.ListConstruct %int40_1 : (!torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %add_1, %list_3 : !torch.vtensor<[5,8],si64>, !torch.list<int> -> !torch.vtensor<[40],si64>
  %index_select_1 = torch.aten.index_select %view_1, %int1_1, %view_3 : !torch.vtensor<[1,20],f32>, !torch.int, !torch.vtensor<[40],si64> -> !torch.vtensor<[1,40],f32>
  %list_4 = torch.prim.ListConstruct %int1_1, %int5_1, %int8_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_4 = torch.aten.view %index_select_1, %list_4 : !torch.vtensor<[1,40],f32>, !torch.list<int> -> !torch.vtensor<[1,5,8],f32>
  %mul_3 = torch.aten.mul.Tensor %view_4, %arg1 : !torch.vtensor<[1,5,8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[1,5,8],f32>
  %list_5 = torch.prim.ListConstruct %int5_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_5 = torch.aten.view %mul_3, %list_5 : !torch.vtensor<[1,5,8],f32>, !torch.list<int> -> !torch.vtensor<[5,8],f32>
  %cst_3 = torch.vtensor.literal(dense<"0x0000803F0000803F0000803F0000803F0000803F0000803FF304353F00000000F30435BF000080BF0000803F00000000000080BF000000000000803F0000803FF30435BF00000000F304353F000080BF0000803F000080BF0000803F000080BF0000803F0000803FF30435BF00000000F304353F000080BF0000803F00000000000080BF000000000000803F0000803FF304353F00000000F30435BF000080BF"> : tensor<8x5xf32>) : !torch.vtensor<[8,5],f32>
  %cst_4 = torch.vtensor.literal(dense<"0x000000000000000000000000000000000000000000000000F30435BF000080BFF30435BF0000000000000000000080BF000000000000803F0000000000000000F30435BF0000803FF30435BF00000000000000000000000000000000000000000000000000000000F304353F000080BFF304353F00000000000000000000803F00000000000080BF0000000000000000F304353F0000803FF304353F00000000"> : tensor<8x5xf32>) : !torch.vtensor<[8,5],f32>
  %matmul_1 = torch.aten.matmul %view_5, %cst_3 : !torch.vtensor<[5,8],f32>, !torch.vtensor<[8,5],f32> -> !torch.vtensor<[5,5],f32>
  %matmul_2 = torch.aten.matmul %view_5, %cst_4 : !torch.vtensor<[5,8],f32>, !torch.vtensor<[8,5],f32> -> !torch.vtensor<[5,5],f32>
  %list_6 = torch.prim.ListConstruct %int1_1, %int5_1, %int5_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_6 = torch.aten.view %matmul_1, %list_6 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,5,5],f32>
  %view_7 = torch.aten.view %matmul_2, %list_6 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,5,5],f32>
  %list_7 = torch.prim.ListConstruct %int1_1, %int5_1, %int5_1, %int1_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_8 = torch.aten.view %view_6, %list_7 : !torch.vtensor<[1,5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,5,5,1],f32>
  %view_9 = torch.aten.view %view_7, %list_7 : !torch.vtensor<[1,5,5],f32>, !torch.list<int> -> !torch.vtensor<[1,5,5,1],f32>
  %list_8 = torch.prim.ListConstruct %view_8, %view_9 : (!torch.vtensor<[1,5,5,1],f32>, !torch.vtensor<[1,5,5,1],f32>) -> !torch.list<vtensor>
  %int3_1 = torch.constant.int 3
  %2 = torch.aten.cat %list_8, %int3_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,5,5,2],f32>
  return %2 : !torch.vtensor<[1,5,5,2],f32>
}
