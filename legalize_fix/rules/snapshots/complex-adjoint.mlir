func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[3,2],complex<f32>> {
  %0 = torch.operator "torch.aten.mH"(%arg0) : (!torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[3,2],complex<f32>>
  return %0 : !torch.vtensor<[3,2],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[3,2],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %list_1 = torch.prim.ListConstruct %int1_1, %int0_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %select_1, %list_1 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %permute_2 = torch.aten.permute %select_2, %list_1 : !torch.vtensor<[2,3],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %cst_1 = torch.vtensor.literal(dense<-1.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %mul_1 = torch.aten.mul.Tensor %permute_2, %cst_1 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[3,2],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %permute_1, %int2_2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %mul_1, %int2_2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %list_2 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[3,2,1],f32>, !torch.vtensor<[3,2,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,2,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[3,2,2],f32> -> !torch.vtensor<[3,2],complex<f32>>
  return %0 : !torch.vtensor<[3,2],complex<f32>>
}
