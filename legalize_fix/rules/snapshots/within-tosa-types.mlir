func.func @main(%arg0: !torch.vtensor<[2,2,2,2,2,2,2],f32>) -> !torch.vtensor<[2,2,2,2,2,2,2],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %0 = torch.aten.transpose.int %arg0, %int0, %int1 : !torch.vtensor<[2,2,2,2,2,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,2,2,2,2,2,2],f32>
  return %0 : !torch.vtensor<[2,2,2,2,2,2,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,2,2,2,2,2],f32>) -> !torch.vtensor<[2,2,2,2,2,2,2],f32> {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int32_1 = torch.constant.int 32
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int2_1, %int32_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[2,2,2,2,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,32],f32>
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %list_2 = torch.prim.ListConstruct %int0_1, %int2_1, %int1_1, %int3_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_1, %list_2 : !torch.vtensor<[1,2,2,32],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,32],f32>
  %int2_2 = torch.constant.int 2
  %list_3 = torch.prim.ListConstruct %int2_2, %int2_2, %int2_2, %int2_2, %int2_2, %int2_2, %int2_2 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %permute_1, %list_3 : !torch.vtensor<[1,2,2,32],f32>, !torch.list<int> -> !torch.vtensor<[2,2,2,2,2,2,2],f32>
  return %0 : !torch.vtensor<[2,2,2,2,2,2,2],f32>
}
