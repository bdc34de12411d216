func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,5],f32> {
  %int2 = torch.constant.int 2
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int2, %int-1 : (!torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.operator "torch.aten._pad_circular"(%arg0, %0) : (!torch.vtensor<[2,3,4],f32>, !torch.list<int>) -> !torch.vtensor<[2,3,5],f32>
  return %1 : !torch.vtensor<[2,3,5],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,5],f32> {
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int1_1 = torch.constant.int 1
  %slice_1 = torch.aten.slice.Tensor %arg0, %int2_1, %int0_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %slice_2 = torch.aten.slice.Tensor %slice_1, %int2_1, %int1_1, %int3_1, %int1_1 : !torch.vtensor<[2,3,3],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %list_1 = torch.prim.ListConstruct %slice_2, %slice_1 : (!torch.vtensor<[2,3,2],f32>, !torch.vtensor<[2,3,3],f32>) -> !torch.list<vtensor>
  %1 = torch.aten.cat %list_1, %int2_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,3,5],f32>
  return %1 : !torch.vtensor<[2,3,5],f32>
}
