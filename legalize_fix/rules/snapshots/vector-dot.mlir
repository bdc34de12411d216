func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>, %arg1: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[],complex<f32>> {
  %0 = torch.operator "torch.aten.vdot"(%arg0, %arg1) : (!torch.vtensor<[4],complex<f32>>, !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[],complex<f32>>
  return %0 : !torch.vtensor<[],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],complex<f32>>, %arg1: !torch.vtensor<[4],complex<f32>>) -> !torch.vtensor<[],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[4],complex<f32>> -> !torch.vtensor<[4,2],f32>
  %int1_1 = torch.constant.int 1
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int1_1, %int0_1 : !torch.vtensor<[4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %select_2 = torch.aten.select.int %view_as_real_1, %int1_1, %int1_1 : !torch.vtensor<[4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %select_2, %cst_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[4],f32>
  %view_as_real_2 = torch.aten.view_as_real %arg1 : !torch.vtensor<[4],complex<f32>> -> !torch.vtensor<[4,2],f32>
  %select_3 = torch.aten.select.int %view_as_real_2, %int1_1, %int0_1 : !torch.vtensor<[4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %select_4 = torch.aten.select.int %view_as_real_2, %int1_1, %int1_1 : !torch.vtensor<[4,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %mul_2 = torch.aten.mul.Tensor %select_1, %select_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %mul_3 = torch.aten.mul.Tensor %mul_1, %select_4 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %sub_1 = torch.aten.sub.Tensor %mul_2, %mul_3, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %mul_4 = torch.aten.mul.Tensor %select_1, %select_4 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %mul_5 = torch.aten.mul.Tensor %mul_1, %select_3 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %add_1 = torch.aten.add.Tensor %mul_4, %mul_5, %int1_1 : !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.int -> !torch.vtensor<[4],f32>
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %none_1 = torch.constant.none
  %sum_1 = torch.aten.sum.dim_IntList %sub_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %list_2 = torch.prim.ListConstruct  : () -> !torch.list<int>
  %view_1 = torch.aten.view %sum_1, %list_2 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %sum_2 = torch.aten.sum.dim_IntList %add_1, %list_1, %true_1, %none_1 : !torch.vtensor<[4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1],f32>
  %view_2 = torch.aten.view %sum_2, %list_2 : !torch.vtensor<[1],f32>, !torch.list<int> -> !torch.vtensor<[],f32>
  %int0_2 = torch.constant.int 0
  %unsqueeze_1 = torch.aten.unsqueeze %view_1, %int0_2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %view_2, %int0_2 : !torch.vtensor<[],f32>, !torch.int -> !torch.vtensor<[1],f32>
  %list_3 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[1],f32>, !torch.vtensor<[1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_3, %int0_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[2],f32> -> !torch.vtensor<[],complex<f32>>
  return %0 : !torch.vtensor<[],complex<f32>>
}
