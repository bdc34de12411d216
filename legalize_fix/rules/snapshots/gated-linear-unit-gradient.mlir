func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int-1 = torch.constant.int -1
  %0 = torch.operator "torch.aten.glu_backward"(%arg0, %arg1, %int-1) : (!torch.vtensor<[3,2],f32>, !torch.vtensor<[3,4],f32>, !torch.int) -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %int2_1 = torch.constant.int 2
  %slice_1 = torch.aten.slice.Tensor %arg1, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %int4_1 = torch.constant.int 4
  %slice_2 = torch.aten.slice.Tensor %arg1, %int1_1, %int2_1, %int4_1, %int1_1 : !torch.vtensor<[3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %slice_2, %cst_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %cst_2, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %add_1 : !torch.vtensor<[],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %mul_2 = torch.aten.mul.Tensor %arg0, %div_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %mul_3 = torch.aten.mul.Tensor %arg0, %slice_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %mul_4 = torch.aten.mul.Tensor %mul_3, %div_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %sub_1 = torch.aten.sub.Tensor %cst_2, %div_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %mul_5 = torch.aten.mul.Tensor %mul_4, %sub_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %list_1 = torch.prim.ListConstruct %mul_2, %mul_5 : (!torch.vtensor<[3,2],f32>, !torch.vtensor<[3,2],f32>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_1, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
