func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>, %arg1: !torch.vtensor<[3],complex<f32>>) -> !torch.vtensor<[2,3],complex<f32>> {
  %0 = torch.aten.div.Tensor %arg0, %arg1 : !torch.vtensor<[2,3],complex<f32>>, !torch.vtensor<[3],complex<f32>> -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>, %arg1: !torch.vtensor<[3],complex<f32>>) -> !torch.vtensor<[2,3],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg1 : !torch.vtensor<[3],complex<f32>> -> !torch.vtensor<[3,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %select_2 = torch.aten.select.int %view_as_real_1, %int1_1, %int1_1 : !torch.vtensor<[3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3],f32>
  %abs_1 = torch.aten.abs %select_1 : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %abs_2 = torch.aten.abs %select_2 : !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %ge_1 = torch.aten.ge.Tensor %abs_1, %abs_2 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],i1>
  %where_1 = torch.aten.where.self %ge_1, %select_1, %select_2 : !torch.vtensor<[3],i1>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %where_2 = torch.aten.where.self %ge_1, %select_2, %select_1 : !torch.vtensor<[3],i1>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %eq_1 = torch.aten.eq.Tensor %where_1, %cst_1 : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],i1>
  %div_1 = torch.aten.div.Tensor %where_2, %where_1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %where_3 = torch.aten.where.self %eq_1, %cst_1, %div_1 : !torch.vtensor<[3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %cst_2 = torch.vtensor.literal(dense<1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %where_4 = torch.aten.where.self %ge_1, %cst_2, %where_3 : !torch.vtensor<[3],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %where_5 = torch.aten.where.self %ge_1, %where_3, %cst_2 : !torch.vtensor<[3],i1>, !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
  %cst_3 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %where_5, %cst_3 : !torch.vtensor<[3],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3],f32>
  %view_as_real_2 = torch.aten.view_as_real %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %select_3 = torch.aten.select.int %view_as_real_2, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %select_4 = torch.aten.select.int %view_as_real_2, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %mul_2 = torch.aten.mul.Tensor %select_3, %where_4 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_3 = torch.aten.mul.Tensor %select_4, %mul_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_2, %mul_3, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %mul_4 = torch.aten.mul.Tensor %select_3, %mul_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
  %mul_5 = torch.aten.mul.Tensor %select_4, %where_4 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
  %add_1 = torch.aten.add.Tensor %mul_4, %mul_5, %int1_1 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3],f32>
  %mul_6 = torch.aten.mul.Tensor %where_2, %where_3 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[3],f32>
  %add_2 = torch.aten.add.Tensor %where_1, %mul_6, %int1_1 : !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[3],f32>
  %div_2 = torch.aten.div.Tensor %sub_1, %add_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
  %div_3 = torch.aten.div.Tensor %add_1, %add_2 : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3],f32> -> !torch.vtensor<[2,3],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %div_2, %int2_2 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %div_3, %int2_2 : !torch.vtensor<[2,3],f32>, !torch.int -> !torch.vtensor<[2,3,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[2,3,2],f32> -> !torch.vtensor<[2,3],complex<f32>>
  return %0 : !torch.vtensor<[2,3],complex<f32>>
}
