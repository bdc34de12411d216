func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[3,2],f32> {
  %int-1 = torch.constant.int -1
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %0 = torch.aten.diagonal %arg0, %int-1, %int2, %int0 : !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[3,2],f32> {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int0_1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %arg0, %list_1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,4,2],f32>
  %int3_1 = torch.constant.int 3
  %int8_1 = torch.constant.int 8
  %list_2 = torch.prim.ListConstruct %int3_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %permute_1, %list_2 : !torch.vtensor<[3,4,2],f32>, !torch.list<int> -> !torch.vtensor<[3,8],f32>
  %int6_1 = torch.constant.int 6
  %0 = torch.aten.slice.Tensor %view_1, %int1_1, %int2_1, %int6_1, %int3_1 : !torch.vtensor<[3,8],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,2],f32>
  return %0 : !torch.vtensor<[3,2],f32>
}
