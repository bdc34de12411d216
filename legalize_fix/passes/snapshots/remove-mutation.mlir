func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int0 = torch.constant.int 0
  %x = torch.copy.to_tensor %arg0 : !torch.tensor<[3,4],f32>
  %row = torch.aten.select.int %x, %int0, %int0 : !torch.tensor<[3,4],f32>, !torch.int, !torch.int -> !torch.tensor<[4],f32>
  %1 = torch.aten.relu_ %row : !torch.tensor<[4],f32> -> !torch.tensor<[4],f32>
  %0 = torch.copy.to_vtensor %x : !torch.vtensor<[3,4],f32>
  return %0 : !torch.vtensor<[3,4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %int0 = torch.constant.int 0
  %row = torch.aten.select.int %arg0, %int0, %int0 : !torch.vtensor<[3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[4],f32>
  %relu_1 = torch.aten.relu %row : !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  %select_scatter_1 = torch.aten.select_scatter %arg0, %relu_1, %int0, %int0 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,4],f32>
  return %select_scatter_1 : !torch.vtensor<[3,4],f32>
}
