func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> {
  %int5 = torch.constant.int 5
  %0 = torch.operator "torch.aten.linalg_matrix_power"(%arg0, %int5) : (!torch.vtensor<[2,2,2],f32>, !torch.int) -> !torch.vtensor<[2,2,2],f32>
  return %0 : !torch.vtensor<[2,2,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,2,2],f32>) -> !torch.vtensor<[2,2,2],f32> {
  %matmul_1 = torch.aten.matmul %arg0, %arg0 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
  %matmul_2 = torch.aten.matmul %matmul_1, %matmul_1 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
  %0 = torch.aten.matmul %matmul_2, %arg0 : !torch.vtensor<[2,2,2],f32>, !torch.vtensor<[2,2,2],f32> -> !torch.vtensor<[2,2,2],f32>
  return %0 : !torch.vtensor<[2,2,2],f32>
}
