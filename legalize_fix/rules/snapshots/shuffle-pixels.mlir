func.func @main(%arg0: !torch.vtensor<[1,4,2,6],f32>) -> !torch.vtensor<[1,1,4,12],f32> {
  %int2 = torch.constant.int 2
  %0 = torch.aten.pixel_shuffle %arg0, %int2 : !torch.vtensor<[1,4,2,6],f32>, !torch.int -> !torch.vtensor<[1,1,4,12],f32>
  return %0 : !torch.vtensor<[1,1,4,12],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[1,4,2,6],f32>) -> !torch.vtensor<[1,1,4,12],f32> {
  %int1_1 = torch.constant.int 1
  %int2_1 = torch.constant.int 2
  %int6_1 = torch.constant.int 6
  %list_1 = torch.prim.ListConstruct %int1_1, %int2_1, %int2_1, %int2_1, %int6_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[1,4,2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,2,6],f32>
  %int0_1 = torch.constant.int 0
  %int3_1 = torch.constant.int 3
  %int4_1 = torch.constant.int 4
  %list_2 = torch.prim.ListConstruct %int0_1, %int3_1, %int1_1, %int4_1, %int2_1 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %permute_1 = torch.aten.permute %view_1, %list_2 : !torch.vtensor<[1,2,2,2,6],f32>, !torch.list<int> -> !torch.vtensor<[1,2,2,6,2],f32>
  %int12_1 = torch.constant.int 12
  %list_3 = torch.prim.ListConstruct %int1_1, %int1_1, %int4_1, %int12_1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %permute_1, %list_3 : !torch.vtensor<[1,2,2,6,2],f32>, !torch.list<int> -> !torch.vtensor<[1,1,4,12],f32>
  return %0 : !torch.vtensor<[1,1,4,12],f32>
}
