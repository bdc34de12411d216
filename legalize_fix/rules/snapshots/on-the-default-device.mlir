func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %none = torch.constant.none
  %gpu = torch.constant.device "cuda:0"
  %0 = torch.aten.empty_like %arg0, %none, %none, %gpu, %none, %none : !torch.vtensor<[4],f32>, !torch.none, !torch.none, !torch.Device, !torch.none, !torch.none -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %none = torch.constant.none
  %device_1 = torch.constant.device "cpu"
  %0 = torch.aten.empty_like %arg0, %none, %none, %device_1, %none, %none : !torch.vtensor<[4],f32>, !torch.none, !torch.none, !torch.Device, !torch.none, !torch.none -> !torch.vtensor<[4],f32>
  return %0 : !torch.vtensor<[4],f32>
}
