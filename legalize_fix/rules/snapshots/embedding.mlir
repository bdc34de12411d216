func.func @main(%arg0: !torch.vtensor<[5,3],f32>, %arg1: !torch.vtensor<[7],si64>) -> !torch.vtensor<[7,3],f32> {
  %int-1 = torch.constant.int -1
  %false = torch.constant.bool false
  %false_0 = torch.constant.bool false
  %0 = torch.aten.embedding %arg0, %arg1, %int-1, %false, %false_0 : !torch.vtensor<[5,3],f32>, !torch.vtensor<[7],si64>, !torch.int, !torch.bool, !torch.bool -> !torch.vtensor<[7,3],f32>
  return %0 : !torch.vtensor<[7,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[5,3],f32>, %arg1: !torch.vtensor<[7],si64>) -> !torch.vtensor<[7,3],f32> {
  %int0_1 = torch.constant.int 0
  %0 = torch.aten.index_select %arg0, %int0_1, %arg1 : !torch.vtensor<[5,3],f32>, !torch.int, !torch.vtensor<[7],si64> -> !torch.vtensor<[7,3],f32>
  return %0 : !torch.vtensor<[7,3],f32>
}
