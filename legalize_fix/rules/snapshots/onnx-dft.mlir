func.func @main(%arg0: !torch.vtensor<[1,5,2],f32>) -> !torch.vtensor<[1,6,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<6> : tensor<si64>} : () -> !torch.vtensor<[],si64>
  %1 = torch.operator "onnx.DFT"(%arg0, %0) {torch.onnx.inverse = 1 : si64} : (!torch.vtensor<[1,5,2],f32>, !torch.vtensor<[],si64>) -> !torch.vtensor<[1,6,2],f32>
  return %1 : !torch.vtensor<[1,6,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,5,2],f32>) -> !torch.vtensor<[1,6,2],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int2_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[1,5,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %int5_1 = torch.constant.int 5
  %list_1 = torch.prim.ListConstruct %int1_1, %int5_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %slice_2 = torch.aten.slice.Tensor %arg0, %int2_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[1,5,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,5,1],f32>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[1,5,1],f32>, !torch.list<int> -> !torch.vtensor<[1,5],f32>
  %list_2 = torch.prim.ListConstruct %int0_1, %int1_1, %int0_1, %int0_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %float_1 = torch.constant.float 0.0
  %constant_pad_nd_1 = torch.aten.constant_pad_nd %view_1, %list_2, %float_1 : !torch.vtensor<[1,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,6],f32>
  %constant_pad_nd_2 = torch.aten.constant_pad_nd %view_2, %list_2, %float_1 : !torch.vtensor<[1,5],f32>, !torch.list<int>, !torch.float -> !torch.vtensor<[1,6],f32>
  %cst_1 = torch.vtensor.literal(dense<"0x0000803F0000803F0000803F0000803F0000803F0000803F0000803F0000003F000000BF000080BF000000BF0000003F0000803F000000BF000000BF0000803F000000BF000000BF0000803F000080BF0000803F000080BF0000803F000080BF0000803F000000BF000000BF0000803F000000BF000000BF0000803F0000003F000000BF000080BF000000BF0000003F"> : tensor<6x6xf32>) : !torch.vtensor<[6,6],f32>
  %cst_2 = torch.vtensor.literal(dense<"0x00000000000000000000000000000000000000000000000000000000D7B35D3FD7B35D3F00000000D7B35DBFD7B35DBF00000000D7B35D3FD7B35DBF00000000D7B35D3FD7B35DBF00000000000000000000000000000000000000000000000000000000D7B35DBFD7B35D3F00000000D7B35DBFD7B35D3F00000000D7B35DBFD7B35DBF00000000D7B35D3FD7B35D3F"> : tensor<6x6xf32>) : !torch.vtensor<[6,6],f32>
  %matmul_1 = torch.aten.matmul %constant_pad_nd_1, %cst_1 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[6,6],f32> -> !torch.vtensor<[1,6],f32>
  %matmul_2 = torch.aten.matmul %constant_pad_nd_2, %cst_2 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[6,6],f32> -> !torch.vtensor<[1,6],f32>
  %sub_1 = torch.aten.sub.Tensor %matmul_1, %matmul_2, %int1_1 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[1,6],f32>, !torch.int -> !torch.vtensor<[1,6],f32>
  %matmul_3 = torch.aten.matmul %constant_pad_nd_1, %cst_2 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[6,6],f32> -> !torch.vtensor<[1,6],f32>
  %matmul_4 = torch.aten.matmul %constant_pad_nd_2, %cst_1 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[6,6],f32> -> !torch.vtensor<[1,6],f32>
  %add_1 = torch.aten.add.Tensor %matmul_3, %matmul_4, %int1_1 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[1,6],f32>, !torch.int -> !torch.vtensor<[1,6],f32>
  %cst_3 = torch.vtensor.literal(dense<0.16666667> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %sub_1, %cst_3 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6],f32>
  %mul_2 = torch.aten.mul.Tensor %add_1, %cst_3 : !torch.vtensor<[1,6],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,6],f32>
  %int6_1 = torch.constant.int 6
  %list_3 = torch.prim.ListConstruct %int1_1, %int6_1, %int1_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_3 = torch.aten.view %mul_1, %list_3 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %view_4 = torch.aten.view %mul_2, %list_3 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[1,6,1],f32>
  %list_4 = torch.prim.ListConstruct %view_3, %view_4 : (!torch.vtensor<[1,6,1],f32>, !torch.vtensor<[1,6,1],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_4, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[1,6,2],f32>
  return %1 : !torch.vtensor<[1,6,2],f32>
}
