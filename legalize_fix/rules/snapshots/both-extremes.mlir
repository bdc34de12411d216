func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %min, %max = torch.aten.aminmax %arg0, %int0, %false : !torch.vtensor<[4,6],f32>, !torch.int, !torch.bool -> !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
  return %min, %max : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,6],f32>) -> (!torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>) {
  %int0_1 = torch.constant.int 0
  %list_1 = torch.prim.ListConstruct %int0_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amin_1 = torch.aten.amin %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],f32>
  %int6_1 = torch.constant.int 6
  %list_2 = torch.prim.ListConstruct %int6_1 : (!torch.int) -> !torch.list<int>
  %min = torch.aten.view %amin_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  %amax_1 = torch.aten.amax %arg0, %list_1, %true_1 : !torch.vtensor<[4,6],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,6],f32>
  %max = torch.aten.view %amax_1, %list_2 : !torch.vtensor<[1,6],f32>, !torch.list<int> -> !torch.vtensor<[6],f32>
  return %min, %max : !torch.vtensor<[6],f32>, !torch.vtensor<[6],f32>
}
