func.func @main(%arg0: !torch.vtensor<[8,3],complex<f32>>) -> (!torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>) {
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %0 = torch.aten.chunk %arg0, %int2, %int1 : !torch.vtensor<[8,3],complex<f32>>, !torch.int, !torch.int -> !torch.list<vtensor>
  %1:2 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>
  return %1#0, %1#1 : !torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[8,3],complex<f32>>) -> (!torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>) {
  %view_as_real_1 = torch.aten.view_as_real %arg0 : !torch.vtensor<[8,3],complex<f32>> -> !torch.vtensor<[8,3,2],f32>
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %select_1 = torch.aten.select.int %view_as_real_1, %int2_1, %int0_1 : !torch.vtensor<[8,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8,3],f32>
  %int1_1 = torch.constant.int 1
  %select_2 = torch.aten.select.int %view_as_real_1, %int2_1, %int1_1 : !torch.vtensor<[8,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[8,3],f32>
  %slice_1 = torch.aten.slice.Tensor %select_1, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8,2],f32>
  %int3_1 = torch.constant.int 3
  %slice_2 = torch.aten.slice.Tensor %select_1, %int1_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8,1],f32>
  %slice_3 = torch.aten.slice.Tensor %select_2, %int1_1, %int0_1, %int2_1, %int1_1 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8,2],f32>
  %slice_4 = torch.aten.slice.Tensor %select_2, %int1_1, %int2_1, %int3_1, %int1_1 : !torch.vtensor<[8,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[8,1],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %slice_1, %int2_2 : !torch.vtensor<[8,2],f32>, !torch.int -> !torch.vtensor<[8,2,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %slice_3, %int2_2 : !torch.vtensor<[8,2],f32>, !torch.int -> !torch.vtensor<[8,2,1],f32>
  %list_1 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[8,2,1],f32>, !torch.vtensor<[8,2,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_1, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,2,2],f32>
  %view_as_complex_1 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[8,2,2],f32> -> !torch.vtensor<[8,2],complex<f32>>
  %int2_3 = torch.constant.int 2
  %unsqueeze_3 = torch.aten.unsqueeze %slice_2, %int2_3 : !torch.vtensor<[8,1],f32>, !torch.int -> !torch.vtensor<[8,1,1],f32>
  %unsqueeze_4 = torch.aten.unsqueeze %slice_4, %int2_3 : !torch.vtensor<[8,1],f32>, !torch.int -> !torch.vtensor<[8,1,1],f32>
  %list_2 = torch.prim.ListConstruct %unsqueeze_3, %unsqueeze_4 : (!torch.vtensor<[8,1,1],f32>, !torch.vtensor<[8,1,1],f32>) -> !torch.list<vtensor>
  %cat_2 = torch.aten.cat %list_2, %int2_3 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[8,1,2],f32>
  %view_as_complex_2 = torch.aten.view_as_complex %cat_2 : !torch.vtensor<[8,1,2],f32> -> !torch.vtensor<[8,1],complex<f32>>
  %0 = torch.prim.ListConstruct %view_as_complex_1, %view_as_complex_2 : (!torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>) -> !torch.list<vtensor>
  %1:2 = torch.prim.ListUnpack %0 : !torch.list<vtensor> -> !torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>
  return %1#0, %1#1 : !torch.vtensor<[8,2],complex<f32>>, !torch.vtensor<[8,1],complex<f32>>
}
