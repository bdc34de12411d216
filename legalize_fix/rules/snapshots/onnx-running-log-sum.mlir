func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.LogCumSumExp"(%arg0) : (!torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],f32>) -> !torch.vtensor<[2,3],f32> attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int0_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %int2_1 = torch.constant.int 2
  %slice_2 = torch.aten.slice.Tensor %arg0, %int0_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %eq_1 = torch.aten.eq.Tensor %slice_1, %slice_2 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],i1>
  %sub_1 = torch.aten.sub.Tensor %slice_1, %slice_2, %int1_1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %abs_1 = torch.aten.abs %sub_1 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_1 = torch.aten.where.self %eq_1, %cst_1, %abs_1 : !torch.vtensor<[1,3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %ge_1 = torch.aten.ge.Tensor %slice_1, %slice_2 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],i1>
  %ne_1 = torch.aten.ne.Tensor %slice_1, %slice_1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],i1>
  %logical_or_1 = torch.aten.logical_or %ge_1, %ne_1 : !torch.vtensor<[1,3],i1>, !torch.vtensor<[1,3],i1> -> !torch.vtensor<[1,3],i1>
  %where_2 = torch.aten.where.self %logical_or_1, %slice_1, %slice_2 : !torch.vtensor<[1,3],i1>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %cst_2 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %where_1, %cst_2 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %add_1 = torch.aten.add.Tensor %cst_3, %exp_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %eq_2 = torch.aten.eq.Tensor %add_1, %cst_3 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3],i1>
  %log_1 = torch.aten.log %add_1 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %abs_2 = torch.aten.abs %exp_1 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_2, %cst_3 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3],i1>
  %sub_2 = torch.aten.sub.Tensor %add_1, %cst_3, %int1_1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %div_1 = torch.aten.div.Tensor %exp_1, %sub_2 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %where_3 = torch.aten.where.self %lt_1, %div_1, %cst_3 : !torch.vtensor<[1,3],i1>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[1,3],f32>
  %mul_2 = torch.aten.mul.Tensor %log_1, %where_3 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %where_4 = torch.aten.where.self %eq_2, %exp_1, %mul_2 : !torch.vtensor<[1,3],i1>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %add_2 = torch.aten.add.Tensor %where_2, %where_4, %int1_1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %list_1 = torch.prim.ListConstruct %slice_1, %add_2 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %0 = torch.aten.cat %list_1, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3],f32>
  return %0 : !torch.vtensor<[2,3],f32>
}
