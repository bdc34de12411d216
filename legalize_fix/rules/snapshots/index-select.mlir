func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[],si32>) -> !torch.vtensor<[3,4,1],f32> {
  %int-1 = torch.constant.int -1
  %0 = torch.aten.index_select %arg0, %int-1, %arg1 : !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.vtensor<[],si32> -> !torch.vtensor<[3,4,1],f32>
  return %0 : !torch.vtensor<[3,4,1],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4,5],f32>, %arg1: !torch.vtensor<[],si32>) -> !torch.vtensor<[3,4,1],f32> {
  %int1_1 = torch.constant.int 1
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %arg1, %list_1 : !torch.vtensor<[],si32>, !torch.list<int> -> !torch.vtensor<[1],si32>
  %int4_1 = torch.constant.int 4
  %false_1 = torch.constant.bool false
  %none_1 = torch.constant.none
  %to_1 = torch.aten.to.dtype %view_1, %int4_1, %false_1, %false_1, %none_1 : !torch.vtensor<[1],si32>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1],si64>
  %int2_1 = torch.constant.int 2
  %0 = torch.aten.index_select %arg0, %int2_1, %to_1 : !torch.vtensor<[3,4,5],f32>, !torch.int, !torch.vtensor<[1],si64> -> !torch.vtensor<[3,4,1],f32>
  return %0 : !torch.vtensor<[3,4,1],f32>
}
