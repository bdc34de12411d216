func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>, %arg1: !torch.vtensor<[2,3],complex<f32>>, %arg2: !torch.vtensor<[2,3],f32>, %arg3: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[8,3],complex<f32>> {
  %0 = torch.prim.ListConstruct %arg0, %arg1, %arg2, %arg3 : (!torch.vtensor<[2,3],complex<f32>>, !torch.vtensor<[2,3],complex<f32>>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],complex<f32>>) -> !torch.list<vtensor>
  %int0 = torch.constant.int 0
  %1 = torch.aten.cat %0, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],complex<f32>>
  return %1 : !torch.vtensor<[8,3],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3],complex<f32>>, %arg1: !torch.vtensor<[2,3],complex<f32>>, %arg2: !torch.vtensor<[2,3],f32>, %arg3: !torch.vtensor<[2,3],complex<f32>>) -> !torch.vtensor<[8,3],complex<f32>> {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %view_as_real_2 = torch.aten.view_as_real %arg1 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %select_3 = torch.aten.select.int %view_as_real_2, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %select_4 = torch.aten.select.int %view_as_real_2, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %cst_1 = torch.vtensor.literal(dense<0.0> : tensor<f32>) : !torch.vtensor<[],f32>
  %list_1 = torch.prim.ListConstruct %int1_1, %int1_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %cst_1, %list_1 : !torch.vtensor<[],f32>, !torch.list<int> -> !torch.vtensor<[1,1],f32>
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int2_1, %int3_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %broadcast_to_1 = torch.aten.broadcast_to %view_1, %list_2 : !torch.vtensor<[1,1],f32>, !torch.list<int> -> !torch.vtensor<[2,3],f32>
  %view_as_real_3 = torch.aten.view_as_real %arg3 : !torch.vtensor<[2,3],complex<f32>> -> !torch.vtensor<[2,3,2],f32>
  %select_5 = torch.aten.select.int %view_as_real_3, %int2_1, %int0_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %select_6 = torch.aten.select.int %view_as_real_3, %int2_1, %int1_1 : !torch.vtensor<[2,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3],f32>
  %list_3 = torch.prim.ListConstruct %select_1, %select_3, %arg2, %select_5 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_3, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],f32>
  %list_4 = torch.prim.ListConstruct %select_2, %select_4, %broadcast_to_1, %select_6 : (!torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>, !torch.vtensor<[2,3],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_4, %int0_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %cat_1, %int2_2 : !torch.vtensor<[8,3],f32>, !torch.int -> !torch.vtensor<[8,3,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %cat_2, %int2_2 : !torch.vtensor<[8,3],f32>, !torch.int -> !torch.vtensor<[8,3,1],f32>
  %list_5 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[8,3,1],f32>, !torch.vtensor<[8,3,1],f32>) -> !torch.list<vtensor>
  %cat_3 = torch.aten.cat %list_5, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,3,2],f32>
  %1 = torch.aten.view_as_complex %cat_3 : !torch.vtensor<[8,3,2],f32> -> !torch.vtensor<[8,3],complex<f32>>
  return %1 : !torch.vtensor<[8,3],complex<f32>>
}
