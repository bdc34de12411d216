func.func @main(%arg0: !torch.vtensor<[4,3],f32>, %arg1: !torch.vtensor<[6,3],si64>, %arg2: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.scatter_add %arg0, %int0, %arg1, %arg2 : !torch.vtensor<[4,3],f32>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4,3],f32>, %arg1: !torch.vtensor<[6,3],si64>, %arg2: !torch.vtensor<[6,3],f32>) -> !torch.vtensor<[4,3],f32> {
  %int0_1 = torch.constant.int 0
  %str_1 = torch.constant.str "sum"
  %true_1 = torch.constant.bool true
  %0 = torch.aten.scatter_reduce.two %arg0, %int0_1, %arg1, %arg2, %str_1, %true_1 : !torch.vtensor<[4,3],f32>, !torch.int, !torch.vtensor<[6,3],si64>, !torch.vtensor<[6,3],f32>, !torch.str, !torch.bool -> !torch.vtensor<[4,3],f32>
  return %0 : !torch.vtensor<[4,3],f32>
}
