func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[2,3],complex<f32>> {
  %0 = torch.aten.sin %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[2,3],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %cos_1 = torch.aten.cos %select_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %sin_1 = torch.aten.sin %select_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %abs_1 = torch.aten.abs %select_2 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_1 = torch.vtensor.literal(dense<0.5> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %cst_1, %abs_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %exp_1 = torch.aten.exp %mul_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_2 = torch.aten.mul.Tensor %cst_1, %exp_1 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_2, %exp_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_2 = torch.vtensor.literal(dense<0.25> : tensor<f32>) : !torch.vtensor<[],f32>
  %div_1 = torch.aten.div.Tensor %cst_2, %mul_3 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_1 = torch.aten.add.Tensor %mul_3, %div_1, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %exp_2 = torch.aten.exp %abs_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_3 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %exp_2, %cst_3 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
  %sub_1 = torch.aten.sub.Tensor %exp_2, %cst_3, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %abs_2 = torch.aten.abs %abs_1 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %lt_1 = torch.aten.lt.Tensor %abs_2, %cst_3 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
  %log_1 = torch.aten.log %exp_2 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %div_2 = torch.aten.div.Tensor %abs_1, %log_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %where_1 = torch.aten.where.self %lt_1, %div_2, %cst_3 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %mul_4 = torch.aten.mul.Tensor %sub_1, %where_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %where_2 = torch.aten.where.self %eq_1, %abs_1, %mul_4 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_4 = torch.vtensor.literal(dense<1.0e+09> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_2 = torch.aten.lt.Tensor %where_2, %cst_4 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
  %add_2 = torch.aten.add.Tensor %where_2, %cst_3, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %div_3 = torch.aten.div.Tensor %where_2, %add_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %add_3 = torch.aten.add.Tensor %where_2, %div_3, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %mul_5 = torch.aten.mul.Tensor %cst_1, %add_3 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %where_3 = torch.aten.where.self %lt_2, %mul_5, %mul_3 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_5 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %lt_3 = torch.aten.lt.Tensor %select_2, %cst_5 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
  %div_4 = torch.aten.div.Tensor %cst_3, %select_2 : !torch.vtensor<[],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %lt_4 = torch.aten.lt.Tensor %div_4, %cst_5 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],i1>
  %logical_or_1 = torch.aten.logical_or %lt_3, %lt_4 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],i1> -> !torch.vtensor<[2,3],i1>
  %abs_3 = torch.aten.abs %where_3 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %cst_6 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_6 = torch.aten.mul.Tensor %abs_3, %cst_6 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[2,3],f32>
  %where_4 = torch.aten.where.self %logical_or_1, %mul_6, %abs_3 : !torch.vtensor<[2,3],i1>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_7 = torch.aten.mul.Tensor %sin_1, %add_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_8 = torch.aten.mul.Tensor %cos_1, %where_4 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[2,3],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %mul_7, %int2_2 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %mul_8, %int2_2 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[2,3,2],f32> -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}
