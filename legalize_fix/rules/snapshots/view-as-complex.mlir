func.func @main(%arg0: !torch.vtensor<[3,2,2],f32>) -> !torch.vtensor<[3,2],complex<f32>> {
  %0 = torch.aten.view_as_complex %arg0 : !torch.vtensor<[3,2,2],f32> -> !torch.vtensor<[3,2],complex<f32>>
  return %0 : !torch.vtensor<[3,2],complex<f32>>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,2,2],f32>) -> !torch.vtensor<[3,2],complex<f32>> {
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int2_1, %int0_1, %int1_1, %int1_1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %int3_1 = torch.constant.int 3
  %list_1 = torch.prim.ListConstruct %int3_1, %int2_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %slice_1, %list_1 : !torch.vtensor<[3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %slice_2 = torch.aten.slice.Tensor %arg0, %int2_1, %int1_1, %int2_1, %int1_1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %view_2 = torch.aten.view %slice_2, %list_1 : !torch.vtensor<[3,2,1],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %int2_2 = torch.constant.int 2
  %unsqueeze_1 = torch.aten.unsqueeze %view_1, %int2_2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %unsqueeze_2 = torch.aten.unsqueeze %view_2, %int2_2 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,2,1],f32>
  %list_2 = torch.prim.ListConstruct %unsqueeze_1, %unsqueeze_2 : (!torch.vtensor<[3,2,1],f32>, !torch.vtensor<[3,2,1],f32>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int2_2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,2,2],f32>
  %0 = torch.aten.view_as_complex %cat_1 : !torch.vtensor<[3,2,2],f32> -> !torch.vtensor<[3,2],complex<f32>>
  return %0 : !torch.vtensor<[3,2],complex<f32>>
}
