func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>) -> !torch.vtensor<[8],complex<f32>> {
  %0 = torch.aten.sgn %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8],complex<f32>>
  return %0 : !torch.vtensor<[8],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8],complex<f32>>) -> !torch.vtensor<[8],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[8],complex<f32>> -> !torch.vtensor<[8,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %select_2 = torch.aten.select.int %view_as_real_1, %int1_1, %int1_1 : !torch.vtensor<[8,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %select_1, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %eq_2 = torch.aten.eq.Tensor %select_2, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %logical_and_1 = torch.aten.logical_and %eq_1, %eq_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %abs_1 = torch.aten.abs %select_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %abs_2 = torch.aten.abs %select_2 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %gt_1 = torch.aten.gt.Tensor %abs_2, %abs_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],i1>
  %where_1 = torch.aten.where.self %gt_1, %abs_1, %abs_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_2 = torch.aten.where.self %gt_1, %abs_2, %abs_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %eq_3 = torch.aten.eq.Tensor %abs_1, %abs_2 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],i1>
  %gt_2 = torch.aten.gt.Tensor %abs_1, %cst_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_3 = torch.aten.where.self %gt_2, %cst_2, %cst_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],f32>
  %div_1 = torch.aten.div.Tensor %where_1, %where_2 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_4 = torch.aten.where.self %eq_3, %where_3, %div_1 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %cst_3 = torch.vtensor.literal(dense<0x7F800000> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_4 = torch.aten.eq.Tensor %abs_1, %cst_3 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %eq_5 = torch.aten.eq.Tensor %abs_2, %cst_3 : !torch.vtensor<[8],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[8],i1>
  %logical_or_1 = torch.aten.logical_or %eq_4, %eq_5 : !torch.vtensor<[8],i1>, !torch.vtensor<[8],i1> -> !torch.vtensor<[8],i1>
  %mul_1 = torch.aten.mul.Tensor %where_4, %where_4 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %add_1 = torch.aten.add.Tensor %cst_2, %mul_1, %int1_1 : !torch.vtensor<[],f32>, !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8],f32>
  %sqrt_1 = torch.aten.sqrt %add_1 : !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %mul_2 = torch.aten.mul.Tensor %where_2, %sqrt_1 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_5 = torch.aten.where.self %logical_or_1, %cst_3, %mul_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %div_2 = torch.aten.div.Tensor %select_1, %where_5 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %div_3 = torch.aten.div.Tensor %select_2, %where_5 : !torch.vtensor<[8],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_6 = torch.aten.where.self %logical_and_1, %cst_1, %div_2 : !torch.vtensor<[8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %where_7 = torch.aten.where.self %logical_and_1, %cst_1, %div_3 : !torch.vtensor<[8],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[8],f32>
  %int1_2 = torch.constant.int 1
  %unsqueeze_1 = torch.aten.unsqueeze %where_6, %int1_2 : !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %where_7, %int1_2 : !torch.vtensor<[8],f32>, !torch.int -> !torch.vtensor<[8,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[8,1],f32>, !torch.vtensor<[8,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int1_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[8,2],f32> -> !torch.vtensor<[8],complex<f32>>
  return %0 : !torch.vtensor<[8],complex<f32>>
}
